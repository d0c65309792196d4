"""Runs the same inputs on two processor architectures, for firmware_scripts/test-pi.sh.

`run DIRECTORY` assesses synthetic lesions, drives the kiosk, and prints the results as JSON.
`compare HOST_JSON PI_JSON` fails if two such runs disagree.
"""

import json
import os
import platform
import sys
import tempfile
from pathlib import Path

TOLERANCE = 0.02
# A tree's output is discontinuous at a split, and HASCC's features come from an 8-bit network.
HASCC_TOLERANCE = 0.1


def assess_samples(directory):
    from dermakiosk.demo.clinic import SAMPLE_LESIONS
    from dermakiosk.demo.synthetic_lesions import render_lesion_jpeg
    from dermakiosk.imaging.photos import read_photo
    from dermakiosk.lesion.assessor import Assessor
    from dermakiosk.lesion.classes import ImageKind

    assessor = Assessor(thread_count=1)
    for name, kind in (("even", None), ("hairy", ImageKind.PHOTO)):
        if not (path := directory / f"{name}.jpg").exists():
            path.write_bytes(render_lesion_jpeg(SAMPLE_LESIONS[name]))
        yield f"{name}, assessed", assessor.assess(read_photo(path.read_bytes()), kind=kind)


def assess_in_kiosk(photo_path):
    """The first run writes `photo_path`, so that both runs assess the same bytes."""
    from PySide6.QtWidgets import QApplication
    from tests.support import gui_driver
    from tests.support.kiosk_harness import CHEST_PIN, launch_kiosk

    from dermakiosk.demo.clinic import CLINICIAN_NAME, DEMO_PASSWORD
    from dermakiosk.lesion.assessment import AssessmentMethod

    gui_driver.TIMEOUT_S = 3600
    _application = QApplication([])
    with (
        tempfile.TemporaryDirectory() as directory,
        launch_kiosk(Path(directory), real_models=True, populated=False) as kiosk,
    ):
        kiosk.window.idle_timer.timeout.disconnect()
        sample_path = kiosk.demo.drive.path / "drawn-ragged.jpg"
        if not photo_path.exists():
            photo_path.write_bytes(sample_path.read_bytes())
        sample_path.write_bytes(photo_path.read_bytes())
        kiosk.tap("Set up a new clinic")
        kiosk.fill_fields(
            {
                "Your name": CLINICIAN_NAME,
                "New password": DEMO_PASSWORD,
                "Repeat it": f"{DEMO_PASSWORD}\n",
            }
        )
        kiosk.tap("I have written it down", "Continue", "Choose a drive", "Save", "New patient")
        kiosk.fill_fields({"Name": "Li Wei"})
        kiosk.tap("Save", "New lesion")
        kiosk.tap_body(CHEST_PIN)
        kiosk.tap("Continue", "From a USB drive", "drawn-ragged", "Assess", "Second opinion")
        kiosk.tap("Go back", "Save")
        (capture,) = kiosk.load_chart("li").captures
        kiosk.session.destinations.flush_outbox()
        assert list(kiosk.demo.drive.path.glob("*.xlsx"))
        return [
            (f"ragged, saved in the kiosk, {method}", capture.get_assessment(method))
            for method in AssessmentMethod
        ]


def typeset_page():
    """Runs Typst in this process, since the emulator cannot start the kiosk's worker process."""
    import typst

    assert typst.compile(b"Referral").startswith(b"%PDF")


def print_results(directory):
    from dermakiosk.appliance.model_self_test import check_model, list_installed_models
    from dermakiosk.inference.bundles import REFERENCE_FILE

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    directory = Path(directory)
    typeset_page()
    results = {
        name: {"refer": result.refer, "kind": result.kind, "probabilities": result.probabilities}
        for name, result in (*assess_samples(directory), *assess_in_kiosk(directory / "ragged.jpg"))
    }
    deviations = {
        model.directory.name: check_model(model)
        for model in list_installed_models()
        if (model.directory / REFERENCE_FILE).exists()
    }
    machine = f"{platform.machine()}, Python {platform.python_version()}"
    print(json.dumps({"machine": machine, "results": results, "references": deviations}))


def compare_results(*paths):
    host_run, pi_run = (json.loads(Path(path).read_bytes()) for path in paths)
    print(f"{pi_run['machine']} against {host_run['machine']}\n")
    print("| Result | Same referral | Largest difference |\n|---|---|---|")
    is_consistent = True
    for name, expected in host_run["results"].items():
        actual = pi_run["results"][name]
        is_same = (expected["refer"], expected["kind"]) == (actual["refer"], actual["kind"])
        difference = max(
            abs(probability - actual["probabilities"][class_name])
            for class_name, probability in expected["probabilities"].items()
        )
        tolerance = HASCC_TOLERANCE if "hascc" in name else TOLERANCE
        is_consistent &= is_same and difference <= tolerance
        print(f"| {name} | {'yes' if is_same else 'NO'} | {difference:.1e} |")
    for name, deviation in pi_run["references"].items():
        print(f"| {name}, reference outputs | | {deviation:.1e} |")
    sys.exit(0 if is_consistent else "The two architectures disagree.")


if __name__ == "__main__":
    {"run": print_results, "compare": compare_results}[sys.argv[1]](*sys.argv[2:])
