"""`dermakiosk demo`."""

import argparse
import sys
import tempfile
from pathlib import Path

from dermakiosk.cli.kiosk import has_display
from dermakiosk.cli.options import parse_directory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "photo_directory",
        nargs="?",
        type=parse_directory,
        metavar="PHOTO_DIR",
        help="your own photos, offered on the demo's USB drive; they are only read",
    )


def run(arguments: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory(prefix="dermakiosk-demo-") as directory:
        run_demo = _open_kiosk if has_display() else _print_results
        return run_demo(Path(directory), arguments.photo_directory)


def _open_kiosk(directory: Path, photo_directory: Path | None) -> int:
    from dermakiosk.bodymap import Mapper
    from dermakiosk.demo.clinic import DEMO_PASSWORD, create_empty_demo, populate_demo
    from dermakiosk.gui.application import run_kiosk
    from dermakiosk.gui.core.dependencies import KioskDependencies
    from dermakiosk.imaging.photo_files import find_photos

    demo = create_empty_demo(directory, find_photos(photo_directory) if photo_directory else ())
    dependencies = KioskDependencies(
        open_camera=lambda: demo.cameras.close_up,
        open_overview_camera=demo.cameras.open_overview_camera,
        open_thermal_camera=demo.cameras.open_thermal_camera,
        list_drives=lambda: [demo.drive],
        system=demo.system,
        demo_password=DEMO_PASSWORD,
    )
    print(
        f'A demo with made-up patients. Every password is "{DEMO_PASSWORD}".\n'
        f"Its USB drive is {demo.drive.path}. All of it is deleted when the window closes.",
        file=sys.stderr,
    )
    with demo.clinic:
        populate_demo(demo, dependencies.assessor, Mapper.load())
        return run_kiosk(demo.clinic, dependencies, windowed=True)


def _print_results(directory: Path, photo_directory: Path | None) -> int:
    from dermakiosk.cli.assess.command import print_assessments
    from dermakiosk.demo.clinic import write_sample_photos

    subject = "your photos" if photo_directory else "drawn lesions, not real ones"
    print(f"There is no display, so the demo assesses {subject}.", file=sys.stderr)
    return print_assessments(
        [photo_directory] if photo_directory else write_sample_photos(directory)
    )
