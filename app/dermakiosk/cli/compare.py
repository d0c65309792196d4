"""`dermakiosk compare`: measures the change in a lesion's area between two photos."""

from __future__ import annotations

import argparse
import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dermakiosk.cli import options
from dermakiosk.cli.litert_log import suppress_litert_banner
from dermakiosk.cli.terminal import print_message
from dermakiosk.errors import KioskError

if TYPE_CHECKING:
    from dermakiosk.lesion.assessor import Assessor
    from dermakiosk.lesion.follow_up.comparison import LesionComparison
    from dermakiosk.lesion.follow_up.lesion_image import LesionImage

OVERLAY_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("baseline_path", type=Path, metavar="BASELINE", help="the earlier photo")
    parser.add_argument("photo_path", type=Path, metavar="PHOTO", help="the later photo")
    parser.add_argument(
        "--mm-per-px",
        type=_parse_scale,
        nargs=2,
        default=(None, None),
        metavar=("BASELINE", "PHOTO"),
        help="each photo's known scale, which is used if the skin does not match",
    )
    parser.add_argument(
        "--overlay",
        dest="overlay_path",
        type=options.create_path_parser(*OVERLAY_SUFFIXES),
        metavar="FILE",
        help="write both photos side by side, registered and outlined",
    )
    options.add_format_option(parser)
    options.add_models_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.lesion.assessor import Assessor
    from dermakiosk.lesion.follow_up.comparison import compare_lesion_images

    paths, overlay_path = (arguments.baseline_path, arguments.photo_path), arguments.overlay_path
    assessor = Assessor(arguments.models_directory)
    with suppress_litert_banner():
        assessor.load_locator()
    baseline, current = (
        _load_image(assessor, path, mm_per_px)
        for path, mm_per_px in zip(paths, arguments.mm_per_px, strict=True)
    )
    if overlay_path and overlay_path.exists() and any(map(overlay_path.samefile, paths)):
        raise KioskError(
            "compare.overlay_replaces_photo",
            "--overlay {path} would replace an input photo. Give it another name.",
            path=overlay_path,
        )
    comparison = compare_lesion_images(baseline, current)
    if overlay_path:
        _write_overlay(comparison, overlay_path)
    if arguments.output_format == "json":
        print(json.dumps(_build_report(comparison)))
    else:
        print(_format_text(comparison))
    return 0


def _parse_scale(text: str) -> float:
    error = argparse.ArgumentTypeError(f"{text} is not a positive number")
    try:
        mm_per_px = float(text)
    except ValueError:
        raise error from None
    if not 0 < mm_per_px < math.inf:
        raise error
    return mm_per_px


def _load_image(assessor: Assessor, path: Path, mm_per_px: float | None) -> LesionImage:
    from dermakiosk.imaging.photos import PhotoError, read_photo
    from dermakiosk.lesion.assessment import RETAKE_MESSAGES
    from dermakiosk.lesion.follow_up.lesion_image import LesionImage

    try:
        photo = read_photo(path)
    except PhotoError as error:
        raise KioskError(
            "compare.unreadable_photo", "{path}: {cause}", path=path, cause=error
        ) from error
    assessment = assessor.check_photo(photo)
    if assessment.retake:
        print_message(f"{path}: {RETAKE_MESSAGES[assessment.retake]}")
    return LesionImage.from_photo(photo, assessment.outline, mm_per_px)


def _write_overlay(comparison: LesionComparison, path: Path) -> None:
    from PIL import Image

    from dermakiosk.lesion.follow_up.overlay import draw_comparison

    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(draw_comparison(comparison)).save(path, quality=90, compress_level=1)


def _build_report(comparison: LesionComparison) -> dict[str, Any]:
    registration = comparison.registration
    return {
        "registered": registration is not None,
        "area_ratio": comparison.area_ratio and round(comparison.area_ratio, 3),
        "uncertainty": comparison.uncertainty and round(comparison.uncertainty, 3),
        "change": comparison.change,
        "scale_source": registration and registration.scale_source,
    }


def _format_text(comparison: LesionComparison) -> str:
    registration = comparison.registration
    source = f"yes, by {registration.scale_source.replace('_', ' ')}" if registration else "no"
    area = "not measured"
    if (ratio := comparison.area_ratio) and comparison.uncertainty:
        factor = 1 + comparison.uncertainty
        area = f"{ratio:.2f} ({ratio / factor:.2f} to {ratio * factor:.2f})"
    change = comparison.change.replace("_", " ")
    return f"Registered: {source}\nArea ratio: {area}\nChange: {change}"
