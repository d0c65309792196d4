"""The wording of a spot map, shared by the screen, the letter and the command line."""

from collections.abc import Callable

from dermakiosk.bodymap.markers import MARKER_STYLES, OUTLIER_SYMBOL, SpotMarker
from dermakiosk.bodymap.spots import SpotStatus
from dermakiosk.domain.spot_map import NO_MATCH_TEXT, SpotMap, SummaryLabel
from dermakiosk.i18n import QT_TRANSLATE_NOOP

type _Translate = Callable[[str], str]

NO_DIAGNOSIS_TEXT = QT_TRANSLATE_NOOP(
    "kiosk", "A wide photo gets no diagnosis, and never clears a referral."
)
STATUS_LABELS = {
    SpotStatus.NEW: SummaryLabel.NEW.value,
    SpotStatus.CHANGED: SummaryLabel.CHANGED.value,
    SpotStatus.NOT_COMPARED: QT_TRANSLATE_NOOP("kiosk", "Could not be compared"),
    SpotStatus.OUTSIDE_BASELINE: SummaryLabel.OUTSIDE_BASELINE.value,
    SpotStatus.SAME: QT_TRANSLATE_NOOP("kiosk", "No change seen"),
}
DISMISSAL_REASONS = (
    QT_TRANSLATE_NOOP("kiosk", "Examined: no concern"),
    QT_TRANSLATE_NOOP("kiosk", "The same in both photos"),
    QT_TRANSLATE_NOOP("kiosk", "Not a skin lesion"),
)
SPOT_COUNT_TEXT = QT_TRANSLATE_NOOP("kiosk", "Spots: {count}.")
_COVERAGE_TEXT = QT_TRANSLATE_NOOP("kiosk", "Compared {compared} of {total} spots.")
_CHANGE_COUNTS_TEXT = QT_TRANSLATE_NOOP("kiosk", "New: {new}. Changed: {changed}.")
_DASHED_RING_TEXT = QT_TRANSLATE_NOOP("kiosk", "Dashed rings were not compared")


def format_headline(spot_map: SpotMap, translate: _Translate = str, separator: str = " ") -> str:
    """Return the result in brief. It never gives change counts without the compared count."""
    if not spot_map.baseline:
        return translate(SPOT_COUNT_TEXT).format(count=len(spot_map.spots))
    if not spot_map.comparison:
        return translate(NO_MATCH_TEXT)
    coverage = translate(_COVERAGE_TEXT).format(
        compared=spot_map.compared_count, total=len(spot_map.spots)
    )
    change_counts = translate(_CHANGE_COUNTS_TEXT).format(
        new=len(spot_map.list_spots_with_status(SpotStatus.NEW)),
        changed=len(spot_map.list_spots_with_status(SpotStatus.CHANGED)),
    )
    return coverage + separator + change_counts


def format_legend(spot_map: SpotMap, translate: _Translate = str) -> str:
    """Return the key to the symbols that `draw_overlay` prints."""
    entries = [f"{OUTLIER_SYMBOL} {translate(SummaryLabel.OUTLIERS.value)}"]
    if spot_map.comparison:
        entries[:0] = [
            f"{style.symbol} {translate(STATUS_LABELS[status])}"
            for status, style in MARKER_STYLES.items()
            if style.symbol
        ]
        entries.append(translate(_DASHED_RING_TEXT))
    return " · ".join(entries)


def build_summary_rows(spot_map: SpotMap, translate: _Translate = str) -> list[tuple[str, str]]:
    """Return translated (label, value) rows. Counts, dates and spot numbers are not translated."""
    text_labels = (SummaryLabel.AREA, SummaryLabel.COMPARISON)
    return [
        (translate(label.value), translate(value) if label in text_labels else value)
        for label, value in spot_map.build_summary().items()
    ]


def list_marker_labels(marker: SpotMarker, translate: _Translate = str) -> list[str]:
    """Return the words that describe one spot, the most important first."""
    labels = [SummaryLabel.OUTLIERS.value] if marker.is_outlier else []
    if marker.status:
        labels.insert(0 if marker.is_new_or_changed else len(labels), STATUS_LABELS[marker.status])
    return [translate(label) for label in labels]
