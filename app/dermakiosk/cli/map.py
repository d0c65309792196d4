"""`dermakiosk map`: the bodymap command, which lists a wide photo's spots and their changes."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dermakiosk.cli import options
from dermakiosk.cli.litert_log import suppress_litert_banner
from dermakiosk.cli.terminal import format_table, open_progress_bar, print_message
from dermakiosk.errors import KioskError

if TYPE_CHECKING:
    from dermakiosk.bodymap import Comparison, Mapper, Spot
    from dermakiosk.bodymap.progress import FractionCallback
    from dermakiosk.imaging.photos import Photo

OVERLAY_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_OVERLAY_SIDE_PX = 2000
_SPOT_KEYS = ("number", "x", "y", "width", "height", "score")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("photo_path", type=Path, metavar="PHOTO")
    parser.add_argument(
        "--baseline",
        dest="baseline_path",
        type=Path,
        metavar="PHOTO",
        help="the same area at an earlier visit",
    )
    parser.add_argument(
        "--overlay",
        dest="overlay_path",
        type=options.create_path_parser(*OVERLAY_SUFFIXES),
        metavar="FILE",
        help="write the photo with numbered spots",
    )
    options.add_format_option(parser)
    options.add_models_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from PIL import Image

    from dermakiosk.bodymap import Mapper, draw_overlay
    from dermakiosk.domain.spot_map import NO_MATCH_TEXT

    overlay_path = arguments.overlay_path
    input_paths = [path for path in (arguments.photo_path, arguments.baseline_path) if path]
    if overlay_path and overlay_path.exists() and any(map(overlay_path.samefile, input_paths)):
        raise KioskError(
            "bodymap.overlay_replaces_photo",
            "--overlay {path} would replace an input photo. Give it another name.",
            path=overlay_path,
        )
    with suppress_litert_banner():
        mapper, comparison = Mapper.load(arguments.models_directory), None
    photo, spots = _map_file(mapper, arguments.photo_path)
    if arguments.baseline_path:
        baseline, baseline_spots = _map_file(mapper, arguments.baseline_path)
        with _open_fraction_bar("Comparing") as on_progress:
            comparison = mapper.compare(photo, spots, baseline, baseline_spots, on_progress)
        if not comparison.same_place:
            print_message(f"{NO_MATCH_TEXT} They show different areas, or too little shared skin.")
    if overlay_path:
        overlay_path.parent.mkdir(parents=True, exist_ok=True)
        long_side = min(MAX_OVERLAY_SIDE_PX, max(photo.width, photo.height))
        overlay = Image.fromarray(draw_overlay(photo, spots, comparison, long_side))
        overlay.save(overlay_path, quality=90, compress_level=1)
    if arguments.output_format == "json":
        print(json.dumps(_build_report(spots, comparison)))
    else:
        print("\n".join(_format_lines(spots, comparison)))
    return 0


def _map_file(mapper: Mapper, path: Path) -> tuple[Photo, tuple[Spot, ...]]:
    from dermakiosk.bodymap import read_wide

    try:
        photo = read_wide(path)
        with _open_fraction_bar(path.name) as on_progress:
            return photo, mapper.find(photo, on_progress)
    except KioskError as error:
        raise KioskError(
            "bodymap.unusable_photo", "{path}: {cause}", path=path, cause=error
        ) from error


@contextmanager
def _open_fraction_bar(description: str) -> Iterator[FractionCallback]:
    with open_progress_bar(description) as on_progress:
        yield lambda fraction: on_progress(round(100 * fraction), 100)


def _build_report(spots: Sequence[Spot], comparison: Comparison | None) -> dict[str, Any]:
    from dermakiosk.bodymap import least_alike

    def encode_spot(spot: Spot) -> dict[str, Any]:
        return {key: getattr(spot, key) for key in _SPOT_KEYS}

    rows, outliers = [], least_alike(spots)
    for spot in spots:
        finding = comparison.finding(spot) if comparison else None
        match = finding.baseline if finding else None
        rows.append(
            encode_spot(spot)
            | {
                "change": finding and finding.change.value,
                "baseline": match and {"x": match.x, "y": match.y},
                "size_ratio": finding and finding.size_ratio,
                "darkness_ratio": finding and finding.darkness_ratio,
                "unusual": spot in outliers,
                "outside_baseline": finding and finding.outside_baseline,
            }
        )
    return {
        "spots": rows,
        "missing": [encode_spot(spot) for spot in comparison.missing] if comparison else [],
        "not_seen": [encode_spot(spot) for spot in comparison.not_seen] if comparison else [],
        "same_place": comparison and comparison.same_place,
    }


def _format_lines(spots: Sequence[Spot], comparison: Comparison | None) -> Iterator[str]:
    from dermakiosk.bodymap.markers import build_markers
    from dermakiosk.bodymap.spots import SpotStatus
    from dermakiosk.domain.spot_map import SummaryLabel
    from dermakiosk.presentation.bodymap import (
        NO_DIAGNOSIS_TEXT,
        STATUS_LABELS,
        list_marker_labels,
    )

    rows, markers = [], build_markers(spots, comparison)
    for marker in sorted(markers, key=lambda marker: marker.spot.number):
        spot, notes = marker.spot, [label.lower() for label in list_marker_labels(marker)]
        if comparison and marker.status is SpotStatus.CHANGED:
            finding = comparison.finding(spot)
            notes.insert(1, f"size ×{finding.size_ratio}, darkness ×{finding.darkness_ratio}")
        geometry = [f"{value:.0f}" for value in (spot.x, spot.y, spot.width, spot.height)]
        rows.append([spot.number, *geometry, f"{spot.score:.2f}", "; ".join(notes)])
    yield format_table(["Spot", "x", "y", "Width", "Height", "Score", "Notes"], rows)
    yield f"\nSpots: {len(spots)}"
    if comparison and comparison.same_place:
        counts = Counter(marker.status for marker in markers)
        compared_count = (
            counts[SpotStatus.NEW] + counts[SpotStatus.CHANGED] + counts[SpotStatus.SAME]
        )
        yield f"{SummaryLabel.COMPARED}: {compared_count}"
        for status, label in STATUS_LABELS.items():
            yield f"{label}: {counts[status]}"
        for spot in comparison.missing:
            yield f"Missing: the baseline's spot at x {spot.x:.0f}, y {spot.y:.0f}"
        yield f"{SummaryLabel.NOT_SEEN}: {len(comparison.not_seen)}"
    elif comparison:
        yield "Baseline: not matching"
    yield f"{NO_DIAGNOSIS_TEXT} Spots can be missed."
