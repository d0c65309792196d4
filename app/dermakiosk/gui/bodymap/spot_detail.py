"""Steps through spots, with the earlier photo and the current one side by side."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.bodymap import read_wide
from dermakiosk.bodymap.crops import compute_crop_side, crop_baseline, crop_spot
from dermakiosk.bodymap.markers import SpotMarker
from dermakiosk.bodymap.spots import SpotChange, SpotStatus
from dermakiosk.clinic.authorization import Permission
from dermakiosk.clinic.bodymap.editor import SpotMapEditor
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.i18n import format_date, format_number, tr
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, LayoutItem, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import RgbImage
from dermakiosk.presentation.bodymap import NO_DIAGNOSIS_TEXT, list_marker_labels
from dermakiosk.presentation.formatting import join_labels

CROP_PX = 384


class SpotDetailScreen(ChartScreen):
    record_requested = Signal(object)
    """The `Spot` whose lesion record to open or create."""
    dismissal_requested = Signal(object)

    def __init__(
        self,
        context: ScreenContext,
        editor: SpotMapEditor,
        photo: Photo,
        markers: Sequence[SpotMarker],
        index: int,
    ) -> None:
        super().__init__(context, "", editor.chart.patient)
        self._editor, self._photo, self._markers, self._index = editor, photo, markers, index
        self._baseline_photo: Photo | None = None
        self._show_spot()

    @property
    def marker(self) -> SpotMarker:
        return self._markers[self._index]

    def show_chart(self) -> None:
        self._editor.update_chart(self.chart)
        self._show_spot()
        capture = self._editor.baseline_capture
        if capture and self._editor.spot_map.comparison and not self._baseline_photo:
            read_bytes = partial(self.context.session.visits.read_photo, capture.id)
            self.run_job(JobQueue.IMAGES, lambda: read_wide(read_bytes()), self._on_baseline_loaded)

    def _on_baseline_loaded(self, photo: Photo) -> None:
        self._baseline_photo = photo
        self._show_spot()

    def _on_step_tapped(self, offset: int) -> None:
        self._index = (self._index + offset) % len(self._markers)
        self._show_spot()

    def _show_spot(self) -> None:
        spot, spot_map = self.marker.spot, self._editor.spot_map
        finding = spot_map.comparison.finding(spot) if spot_map.comparison else None
        position = tr("{number} of {count}", number=self._index + 1, count=len(self._markers))
        self.title = join_labels(tr("Spot {number}", number=spot.number), position)
        side_px, columns = compute_crop_side(self._photo, spot), []
        if finding and spot_map.baseline and (finding.baseline or finding.baseline_region):
            baseline_photo = self._baseline_photo
            crop = (
                crop_baseline(baseline_photo, finding, side_px, CROP_PX) if baseline_photo else None
            )
            columns.append(_build_crop_column(format_date(spot_map.baseline.day), crop))
        current_crop = crop_spot(self._photo, spot, side_px, CROP_PX)
        columns.append(_build_crop_column(tr("This photo"), current_crop))
        self.set_body(build_column((build_row(*columns), 1), self._build_callout(finding)))
        self._show_actions()
        self.header_changed.emit()

    def _build_callout(self, finding: SpotChange | None) -> Callout:
        marker, details = self.marker, []
        if finding and finding.size_ratio and finding.darkness_ratio:
            size, darkness = (
                format_number(ratio, 2) for ratio in (finding.size_ratio, finding.darkness_ratio)
            )
            details.append(tr("Size ×{size}, darkness ×{darkness}.", size=size, darkness=darkness))
        if marker.status in (SpotStatus.NOT_COMPARED, SpotStatus.OUTSIDE_BASELINE):
            details.append(tr("It may have changed."))
        if (flag := self._editor.find_dismissal(marker.spot)) and flag.dismissed_on:
            date = format_date(flag.dismissed_on)
            details.append(tr("Dismissed by {name} on {date}.", name=flag.dismissed_by, date=date))
        details.append(tr(NO_DIAGNOSIS_TEXT))
        headline = join_labels(*list_marker_labels(marker, tr))
        return Callout(
            headline or tr("Spot {number}", number=marker.spot.number),
            theme.CAUTION if marker.needs_attention else theme.NEUTRAL,
            " ".join(details),
            size=theme.FONT_BODY,
        )

    def _show_actions(self) -> None:
        spot, step_buttons = self.marker.spot, []
        if len(self._markers) > 1:
            step_buttons = [
                Button(text, partial(self._on_step_tapped, offset), icon, icon_only=True)
                for text, offset, icon in (
                    (tr("Previous spot"), -1, "chevron-left"),
                    (tr("Next spot"), 1, "chevron-right"),
                )
            ]
        is_linked = self._editor.find_linked_lesion(spot)
        record_button = Button(
            tr("Open its record") if is_linked else tr("Start its record"),
            partial(self.record_requested.emit, spot),
            "scan-search",
            ButtonStyle.PRIMARY,
        )
        dismiss_button = None
        can_review = self.context.session.has_permission(Permission.REVIEW)
        if can_review and spot.number in self._editor.list_open_task_numbers():
            dismiss_button = Button(
                tr("Dismiss"), partial(self.dismissal_requested.emit, spot), "x"
            )
        self.set_actions(*step_buttons, STRETCH, dismiss_button, record_button)


def _build_crop_column(caption: str, crop: RgbImage | None) -> LayoutItem:
    return build_column(build_caption(caption, True), (PhotoView(crop), 1), spacing=2), 1
