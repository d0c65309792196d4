"""A wide photo with the spots that need attention, and the mode that adds and removes spots."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.bodymap import Spot, read_wide
from dermakiosk.bodymap.crops import compute_crop_side, crop_spot
from dermakiosk.bodymap.markers import SpotMarker, build_markers
from dermakiosk.bodymap.spots import SpotStatus
from dermakiosk.clinic.bodymap.editor import SpotMapEditor
from dermakiosk.clinic.bodymap.mapping import SpotMappingService
from dermakiosk.domain.spot_map import AREA_LABELS, SpotMap, SummaryLabel
from dermakiosk.gui.bodymap.spot_map_view import SpotMapView
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ProgressMessage
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.i18n import format_date, format_datetime, tr
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, ToggleButton
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, LayoutItem, ScrollColumn, build_row
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.gui.widgets.photo_view import to_qimage
from dermakiosk.imaging.photos import Photo
from dermakiosk.presentation.bodymap import (
    NO_DIAGNOSIS_TEXT,
    SPOT_COUNT_TEXT,
    STATUS_LABELS,
    format_headline,
    list_marker_labels,
)
from dermakiosk.presentation.formatting import join_labels

# The radius for removing is small, so that a spot can be added beside another.
SELECT_RADIUS, REMOVE_RADIUS = 20, 7
MAX_LISTED_COUNT = 40
THUMBNAIL_PX = 100
_GROUPED_STATUSES = (SpotStatus.NOT_COMPARED, SpotStatus.OUTSIDE_BASELINE, SpotStatus.SAME)


class SpotMapScreen(ChartScreen):
    spots_selected = Signal(object, int)
    """The markers to step through, and the index of the first one to show."""
    photo_loaded = Signal()
    baseline_requested = Signal()
    move_requested = Signal()
    save_requested = Signal()

    def __init__(
        self,
        context: ScreenContext,
        editor: SpotMapEditor,
        photo: Photo | None = None,
        can_move: bool = True,
    ) -> None:
        super().__init__(context, "", editor.chart.patient)
        self.chart, self.editor, self.photo = editor.chart, editor, photo
        self._can_move, self._is_editing, self._shows_all_spots = can_move, False, False
        self.view, self._side_panel = SpotMapView(), ScrollColumn()
        self.view.single_tapped.connect(self._on_photo_tapped)
        self.set_body(build_row((self.view, 8), (self._side_panel, 5), spacing=12))
        if photo:
            self._on_photo_loaded(photo)

    @property
    def spot_map(self) -> SpotMap:
        return self.editor.spot_map

    def show_chart(self) -> None:
        self.editor.update_chart(self.chart)
        capture = self.editor.capture
        taken_at = format_datetime(capture.taken_at) if capture else None
        self.title = join_labels(tr("Wide photo"), tr(AREA_LABELS[self.spot_map.area]), taken_at)
        if self.photo:
            self._refresh_view()
            return
        read_bytes = partial(self.context.session.visits.read_photo, self.editor.capture_id)
        self.run_job(JobQueue.IMAGES, lambda: read_wide(read_bytes()), self._on_photo_loaded)

    def select_spot(self, spot_number: int) -> None:
        """Emit `spots_selected` for the spot and its peers: those that need attention, or all."""
        markers = self._build_markers()
        for group in (self._select_listed(markers), markers):
            numbers = [marker.spot.number for marker in group]
            if spot_number in numbers:
                self.spots_selected.emit(group, numbers.index(spot_number))
                return

    def _on_photo_loaded(self, photo: Photo) -> None:
        self.photo = photo
        self.view.set_photo(photo, self.spot_map.spots)
        self._refresh_view()
        self.photo_loaded.emit()

    def _build_markers(self) -> list[SpotMarker]:
        return build_markers(self.spot_map.spots, self.spot_map.comparison)

    def _select_listed(self, markers: Sequence[SpotMarker]) -> list[SpotMarker]:
        """Return the markers with an open task, then those that need attention or are linked."""
        open_numbers = self.editor.list_open_task_numbers()
        listed = [
            marker
            for marker in markers
            if marker.needs_attention
            or marker.spot.number in open_numbers
            or self.editor.find_linked_lesion(marker.spot)
        ]
        return sorted(listed, key=lambda marker: marker.spot.number not in open_numbers)

    def _refresh_view(self) -> None:
        self.has_unsaved_changes = self.editor.has_unsaved_changes
        markers = self._build_markers()
        listed = self._select_listed(markers)
        self.view.set_markers(markers if self._is_editing or self._shows_all_spots else listed)
        if self._is_editing:
            self._show_edit_controls()
            return
        self._side_panel.set_items(
            self._build_headline(),
            *map(self._build_spot_item, listed[:MAX_LISTED_COUNT]),
            *self._build_group_items(markers),
            ToggleButton(tr("Mark all spots"), self._shows_all_spots, self._on_show_all_toggled),
            build_caption(tr("Tap any spot in the photo to enlarge it.")),
        )
        self._show_actions()

    def _build_headline(self) -> Callout:
        spot_map, baseline = self.spot_map, self.spot_map.baseline
        if baseline:
            detail = tr("Earlier photo: {date}.", date=format_date(baseline.day))
        else:
            detail = tr("No earlier photo was compared.")
        is_incomplete = bool(baseline) and spot_map.compared_count < len(spot_map.spots) / 2
        needs_caution = (
            spot_map.flagged_spots or is_incomplete or (baseline and not spot_map.comparison)
        )
        severity = theme.CAUTION if needs_caution else theme.NEUTRAL
        details = f"{detail} {tr(NO_DIAGNOSIS_TEXT)}"
        return Callout(format_headline(spot_map, tr, "\n"), severity, details, size=16)

    def _build_spot_item(self, marker: SpotMarker) -> ListItem:
        spot, labels = marker.spot, list_marker_labels(marker, tr)
        title = tr("Spot {number}", number=spot.number)
        if marker.is_new_or_changed:
            title = join_labels(title, labels.pop(0))
        if spot.number in self.editor.list_open_task_numbers():
            labels.insert(0, tr("Needs a close-up"))
        elif lesion := self.editor.find_linked_lesion(spot):
            labels.insert(0, format_site(lesion))
        elif self.editor.find_dismissal(spot):
            labels.insert(0, tr("Dismissed"))
        item = ListItem(title, labels[0] if labels else "", partial(self.select_spot, spot.number))
        if self.photo:
            side_px = 0.7 * compute_crop_side(self.photo, spot)
            item.set_image(to_qimage(crop_spot(self.photo, spot, side_px, THUMBNAIL_PX)))
        return item

    def _build_group_items(self, markers: Sequence[SpotMarker]) -> Iterator[LayoutItem]:
        for status in _GROUPED_STATUSES:
            if group := [marker for marker in markers if marker.status is status]:
                group.sort(key=lambda marker: -marker.spot.width * marker.spot.height)
                count_text = tr(SPOT_COUNT_TEXT, count=len(group))
                on_selected = partial(self.spots_selected.emit, group, 0)
                yield ListItem(tr(STATUS_LABELS[status]), count_text, on_selected)
        if comparison := self.spot_map.comparison:
            summary = self.spot_map.build_summary()
            for label, spots in (
                (SummaryLabel.MISSING, comparison.missing),
                (SummaryLabel.NOT_SEEN, comparison.not_seen),
            ):
                if spots:
                    yield build_caption(f"{tr(label.value)}: {summary[label]}")

    def _show_actions(self) -> None:
        baseline_button = move_button = save_button = None
        if self.editor.baseline_capture:
            baseline_button = Button(tr("Earlier photo"), self.baseline_requested.emit, "images")
        if self.has_unsaved_changes:
            save_button = Button(tr("Save"), self.save_requested.emit, "check", ButtonStyle.PRIMARY)
        elif self._can_move and self.editor.capture:
            move_button = Button(tr("Wrong patient?"), self.move_requested.emit, "move")
        edit_button = Button(tr("Add or remove spots"), self._on_edit_started, "pencil")
        self.set_actions(edit_button, baseline_button, STRETCH, move_button, save_button)

    def _show_edit_controls(self) -> None:
        instructions = tr("Tap a missed spot to add it. Tap a ring to remove it.")
        self._side_panel.set_items(
            Callout(instructions, theme.NEUTRAL, tr("Zoom in first."), size=16),
            Label(tr(SPOT_COUNT_TEXT, count=len(self.spot_map.spots)), 16, bold=True),
        )
        undo_button = Button(tr("Undo"), self._on_undo_tapped, "undo-2")
        undo_button.setEnabled(self.editor.can_undo)
        done_button = Button(tr("Done"), self._on_edit_finished, "check", ButtonStyle.PRIMARY)
        self.set_actions(undo_button, STRETCH, done_button)

    def _on_photo_tapped(self, x: float, y: float) -> None:
        if not self.photo or self.context.is_busy:
            return
        spots: Sequence[Spot] = self.spot_map.spots
        if not self._is_editing:
            marked_spots = [marker.spot for marker in self.view.markers]
            spot = self.view.find_spot(marked_spots, x, y, REMOVE_RADIUS)
            if spot := spot or self.view.find_spot(spots, x, y, SELECT_RADIUS):
                self.select_spot(spot.number)
            return
        if spot := self.view.find_spot(spots, x, y, REMOVE_RADIUS):
            self.editor.remove_spot(spot)
        else:
            self.editor.add_spot(self.photo, x * self.photo.width, y * self.photo.height)
        self._refresh_view()

    def _on_show_all_toggled(self) -> None:
        self._shows_all_spots = not self._shows_all_spots
        markers = self._build_markers()
        self.view.set_markers(markers if self._shows_all_spots else self._select_listed(markers))

    def _on_edit_started(self) -> None:
        self._is_editing = True
        self._refresh_view()

    def _on_undo_tapped(self) -> None:
        self.editor.undo_edit()
        self._refresh_view()

    def _on_edit_finished(self) -> None:
        """Compare again after any edit, since added spots have no result yet."""
        was_edited, self._is_editing = self.editor.can_undo, False
        self.editor.clear_undo_stack()
        self._refresh_view()
        if was_edited and self.photo and (baseline := self.editor.baseline_capture):
            progress = ProgressMessage(tr("Comparing…"))
            service = SpotMappingService(
                self.context.dependencies.models_directory, self.context.session.visits, progress
            )
            task = partial(service.repeat_comparison, self.photo, self.spot_map, baseline)
            self.run_modal_job(progress.format_text, task, self._on_compared, JobQueue.MODELS)

    def _on_compared(self, spot_map: SpotMap) -> None:
        self.editor.spot_map = spot_map
        self._refresh_view()
