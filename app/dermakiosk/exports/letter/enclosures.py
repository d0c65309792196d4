"""The pages that follow a letter: wide photos with their spots, and thermal tests."""

from contextlib import suppress
from typing import Any

from dermakiosk.bodymap import draw_overlay, read_wide
from dermakiosk.domain.capture import PHOTO_FILE_NAME, Capture, CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.spot_map import SpotMap
from dermakiosk.domain.thermal_capture import FINDINGS_FILE_NAME
from dermakiosk.exports.letter.images import build_figure
from dermakiosk.exports.letter.original_photos import ReadFile
from dermakiosk.imaging.photos import PhotoError, read_photo
from dermakiosk.lesion.advice import advise
from dermakiosk.presentation import bodymap as bodymap_text
from dermakiosk.presentation import thermal_findings as thermal_text
from dermakiosk.presentation.formatting import Translate, format_date, format_site, join_labels
from dermakiosk.presentation.labels import CAPTURE_KIND_LABELS
from dermakiosk.presentation.plot_canvas import PlotCanvas
from dermakiosk.presentation.thermal_plots import draw_rate_map, draw_recovery_curves
from dermakiosk.records.errors import CorruptDataError
from dermakiosk.thermal.findings import ThermalFindings

OVERLAY_SIDE_PX = 1600
OVERLAY_LABEL_SCALE = 1.8
# With this many spots, only those that are flagged or linked to a lesion are numbered.
CROWDED_SPOT_COUNT = 60
PLOT_WIDTH_PX, PLOT_HEIGHT_PX, PLOT_FONT_SIZE_PX = 1000, 760, 44


def build_enclosure(
    chart: Chart, capture: Capture, read_file: ReadFile, tr: Translate, decimal_point: str
) -> dict[str, Any]:
    """A corrupt file gives an enclosure that says so, because it must not block a referral."""
    heading = join_labels(
        tr(CAPTURE_KIND_LABELS[capture.kind]),
        format_site(chart.get_lesion(capture.lesion_id), tr) if capture.lesion_id else None,
        format_date(chart.get_visit(capture.visit_id).day, tr),
    )
    content = {"images": [], "rows": [], "note": tr("This picture could not be read.")}
    with suppress(CorruptDataError, PhotoError):
        if capture.kind == CaptureKind.THERMAL:
            content = _build_thermal_content(capture, read_file, tr, decimal_point)
        else:
            content = _build_wide_photo_content(chart, capture, read_file, tr)
    return {"heading": heading, **content}


def _build_wide_photo_content(
    chart: Chart, capture: Capture, read_file: ReadFile, tr: Translate
) -> dict[str, Any]:
    assert capture.findings
    spot_map = SpotMap.from_findings(capture.findings)
    overlay = draw_overlay(
        read_wide(read_file(capture.id, PHOTO_FILE_NAME)),
        spot_map.spots,
        spot_map.comparison,
        OVERLAY_SIDE_PX,
        OVERLAY_LABEL_SCALE,
        spot_map.links if len(spot_map.spots) >= CROWDED_SPOT_COUNT else None,
    )
    lesion_numbers = {lesion.id: lesion.number for lesion in chart.lesions}
    lesion_label = tr("Lesion")
    links = ", ".join(
        f"#{spot_number} = {lesion_label} {lesion_numbers[lesion_id]}"
        for spot_number, lesion_id in sorted(spot_map.links.items())
        if lesion_id in lesion_numbers
    )
    rows = bodymap_text.build_summary_rows(spot_map, tr)
    return {
        "images": [build_figure(overlay, max_side_px=OVERLAY_SIDE_PX)],
        "note": f"{bodymap_text.format_legend(spot_map, tr)}. {tr(bodymap_text.NO_DIAGNOSIS_TEXT)}",
        "rows": [*rows, (tr("Close-up records"), links)] if links else rows,
    }


def _build_thermal_content(
    capture: Capture, read_file: ReadFile, tr: Translate, decimal_point: str
) -> dict[str, Any]:
    def create_canvas() -> PlotCanvas:
        return PlotCanvas(PLOT_WIDTH_PX, PLOT_HEIGHT_PX, PLOT_FONT_SIZE_PX, tr, decimal_point)

    findings = ThermalFindings.from_json(read_file(capture.id, FINDINGS_FILE_NAME))
    cautions = advise((), capture.answers).cautions
    summary = thermal_text.format_thermal_summary(findings, cautions, tr, decimal_point)
    images = [
        build_figure(read_photo(read_file(capture.id, PHOTO_FILE_NAME)).pixels),
        build_figure(draw_recovery_curves(findings.curves, create_canvas())),
        build_figure(draw_rate_map(findings.rate_map, create_canvas())),
    ]
    notes = (
        thermal_text.NEVER_CLEARS_NOTICE,
        thermal_text.CURVES_CAPTION,
        thermal_text.RATE_MAP_CAPTION,
    )
    return {"images": images, "note": " ".join(map(tr, notes)), "rows": list(summary.items())}
