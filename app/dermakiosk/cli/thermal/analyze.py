"""`dermakiosk thermal analyze`."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from dermakiosk.cli.options import (
    add_encoding_option,
    add_format_option,
    add_models_option,
    create_path_parser,
    parse_positive_int,
)
from dermakiosk.cli.terminal import format_count, format_table, print_message
from dermakiosk.cli.thermal import add_outline_option, create_range_parser
from dermakiosk.errors import KioskError
from dermakiosk.thermal import RECOVERY_S

if TYPE_CHECKING:
    from dermakiosk.thermal.findings import ThermalFindings
    from dermakiosk.thermal.recording.reader import Recording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        type=Path,
        metavar="FILE",
        help="a .dkt recording, or with --frame-rate any sequence that `thermal inspect` reads",
    )
    parser.add_argument(
        "--frame-rate",
        "--fps",
        dest="frames_per_s",
        type=create_range_parser(0.01, 1000),
        metavar="FPS",
        help="frames per second of a sequence, whose first frame is the end of cooling",
    )
    add_outline_option(parser)
    parser.add_argument(
        "--circle",
        type=parse_positive_int,
        nargs=3,
        metavar=("X", "Y", "RADIUS"),
        help="the lesion, in thermal pixels, instead of a stored outline",
    )
    parser.add_argument(
        "--save-outline", action="store_true", help="add the circle to FILE, as the corrected one"
    )
    parse_png_path = create_path_parser(".png")
    parser.add_argument(
        "--picture",
        dest="image_path",
        type=parse_png_path,
        metavar="PNG",
        help="write the last image",
    )
    parser.add_argument(
        "--map",
        dest="map_path",
        type=parse_png_path,
        metavar="PNG",
        help="write the map of recovery rate",
    )
    add_encoding_option(parser)
    add_models_option(parser)
    add_format_option(parser)


def run(arguments: argparse.Namespace) -> int:
    import numpy as np
    from PIL import Image

    from dermakiosk.thermal import OutlineKind
    from dermakiosk.thermal.analysis import analyze
    from dermakiosk.thermal.classifier import load_thermal_model
    from dermakiosk.thermal.recording.format import Outline, outline_chunk
    from dermakiosk.thermal.rendering import render_celsius, render_rate_map

    for output_path in (arguments.image_path, arguments.map_path):
        if output_path and output_path.exists() and output_path.samefile(arguments.path):
            raise KioskError(
                "thermal.output_is_input",
                "{path} is the input file. Choose another name for the image.",
                path=output_path,
            )
    model = load_thermal_model(arguments.models_directory)
    recording = _read_input(arguments)
    recovery = recording.recovery
    if arguments.image_path and recovery.celsius:
        last_image = render_celsius(recovery.celsius[-1])
        Image.fromarray(last_image.pixels).save(arguments.image_path, "PNG")
    if arguments.circle:
        x, y, radius = arguments.circle
        rows, columns = np.indices(recovery.in_view.shape)
        lesion_mask = np.hypot(columns - x, rows - y) <= radius
    elif recording.outlines and not arguments.save_outline:
        lesion_mask = recording.get_lesion_mask(arguments.outline_kind)
    else:
        raise KioskError(
            "thermal.circle_required",
            "Mark the lesion with --circle X Y RADIUS; --picture PNG shows where.",
        )
    findings = analyze(recovery, lesion_mask, model)
    if arguments.save_outline:
        with arguments.path.open("ab") as file:
            file.write(outline_chunk(Outline(OutlineKind.CORRECTED, lesion_mask)))
    if arguments.map_path:
        rate_map = render_rate_map(findings.rate_map)
        Image.fromarray(rate_map.pixels).save(arguments.map_path, "PNG")
        print_message(
            f"The map runs from {rate_map.low:.3f} (violet) to {rate_map.high:.3f} /s (yellow)."
        )
    if arguments.output_format == "json":
        print(findings.to_json())
    else:
        print(_format_measurements(findings), "", *_format_verdict(findings), sep="\n")
    return 0


def _read_input(arguments: argparse.Namespace) -> "Recording":
    from dermakiosk.thermal.recording import reader

    path = arguments.path
    if reader.is_recording_file(path):
        if arguments.frames_per_s:
            raise KioskError(
                "thermal.unexpected_frame_rate",
                "{path} has its own timestamps. Leave out --frame-rate.",
                path=path,
            )
        with path.open("rb") as file:
            return reader.read_recording(file)
    if not arguments.frames_per_s:
        raise KioskError(
            "thermal.frame_rate_required",
            "{path} is not a DermaKiosk recording. To analyze it as a sequence of frames, give "
            "its frame rate, as in --frame-rate 9.",
            path=path,
        )
    if arguments.save_outline:
        raise KioskError(
            "thermal.cannot_store_outline",
            "Only a .dkt recording stores an outline, and {path} is not one. Leave out "
            "--save-outline.",
            path=path,
        )
    sequence = reader.read_sequence(path, arguments.frames_per_s, arguments.encoding)
    if sequence.late_count:
        print_message(f"Ignored {format_count(sequence.late_count, 'frame')} after {RECOVERY_S} s.")
    if sequence.frozen_count:
        print_message(f"Ignored {format_count(sequence.frozen_count, 'frozen frame')}.")
    return reader.Recording(sequence.recovery, {})


def _format_measurements(findings: "ThermalFindings") -> str:
    rows = {
        "Camera": findings.camera + (" (simulated)" if findings.simulated else ""),
        "Initial temperature": f"{findings.initial_celsius:.2f} °C",
        "Pixels compared": f"{findings.lesion_pixels} of lesion, {findings.skin_pixels} of skin",
        "Selected within": f"{findings.selection_margin:.0%} of that temperature",
        "Movement corrected": f"{findings.moved_pixels:.1f} pixels",
    }
    if curves := findings.curves:
        for name, celsius in (("Lesion", curves.lesion_celsius), ("Skin", curves.skin_celsius)):
            rows[name] = f"{celsius[0]:.2f} to {celsius[-1]:.2f} °C in {curves.seconds[-1]:.0f} s"
    rows |= {name: f"{value:.4g}" for name, value in findings.features.items()}
    return format_table((), rows.items())


def _format_verdict(findings: "ThermalFindings") -> Iterator[str]:
    from dermakiosk.presentation.thermal_findings import WARNING_MESSAGES, get_thermal_headline
    from dermakiosk.thermal.findings import NoVerdictReason

    yield from (f"Warning: {WARNING_MESSAGES[warning]}" for warning in findings.warnings)
    yield f"{get_thermal_headline(findings, cautions=()).removesuffix('.')}."
    if verdict := findings.verdict:
        yield (
            f"Accuracy {verdict.accuracy}, sensitivity {verdict.sensitivity}, measured on "
            f"{verdict.patients} {'SIMULATED ' if verdict.simulated else ''}patients. "
            "Clinical concern overrides this result."
        )
    elif findings.no_verdict_reason is NoVerdictReason.NO_MODEL:
        yield "Train one on your own cases with `dermakiosk train thermal`, and add --models."
