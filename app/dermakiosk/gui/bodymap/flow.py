"""Navigation from the area and the camera to the spot map, and from a spot to its lesion."""

from collections.abc import Sequence
from functools import partial

from dermakiosk.bodymap import Spot
from dermakiosk.bodymap.markers import SpotMarker
from dermakiosk.clinic.bodymap.editor import SpotMapEditor
from dermakiosk.clinic.bodymap.mapping import SpotMappingService, list_baseline_candidates
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.spot_map import AREA_LABELS, BodyArea, SpotMap
from dermakiosk.gui.bodymap.area import BodyAreaScreen
from dermakiosk.gui.bodymap.lesion_picker import LesionPickerScreen
from dermakiosk.gui.bodymap.spot_detail import SpotDetailScreen
from dermakiosk.gui.bodymap.spot_map import SpotMapScreen
from dermakiosk.gui.core.dialogs import MenuItem, ProgressMessage
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.body_site import BodySiteScreen
from dermakiosk.gui.shared.photo_capture import open_camera
from dermakiosk.gui.widgets.buttons import Action
from dermakiosk.imaging.photos import Photo
from dermakiosk.presentation.bodymap import DISMISSAL_REASONS
from dermakiosk.presentation.formatting import join_labels


def take_wide_photo(
    navigator: Navigator,
    routes: Routes,
    return_screen: Screen,
    chart: Chart,
    photo_data: bytes | None = None,
) -> None:
    """Ask for the area, then map `photo_data`, or a photo from the camera if it is None."""
    WidePhotoFlow(navigator, routes, return_screen, chart).start(photo_data)


def open_capture(navigator: Navigator, routes: Routes, chart: Chart, capture: Capture) -> None:
    flow = SpotMapFlow(navigator, routes, SpotMapEditor.from_capture(chart, capture))
    flow.push(flow.map_screen)


def open_spot(
    navigator: Navigator, routes: Routes, chart: Chart, capture: Capture, spot_number: int
) -> None:
    """Open the spot map of `capture`, with one spot's detail on top of it."""
    flow = SpotMapFlow(navigator, routes, SpotMapEditor.from_capture(chart, capture))
    flow.map_screen.photo_loaded.connect(partial(flow.map_screen.select_spot, spot_number))
    flow.push(flow.map_screen)


class WidePhotoFlow(Flow):
    """Takes and maps a new photo."""

    def __init__(
        self, navigator: Navigator, routes: Routes, return_screen: Screen, chart: Chart
    ) -> None:
        super().__init__(navigator)
        self._routes, self._return_screen, self._chart = routes, return_screen, chart

    def start(self, photo_data: bytes | None) -> None:
        screen = BodyAreaScreen(self.context, self._chart)
        screen.area_selected.connect(partial(self._on_area_selected, photo_data))
        self.push(screen)

    def _on_area_selected(self, photo_data: bytes | None, area: BodyArea) -> None:
        candidates = list_baseline_candidates(self._chart, area, self.context.today)
        if photo_data:
            self._on_photo_taken(photo_data, area, candidates)
            return
        open_camera(
            self,
            join_labels(tr("Wide photo"), tr(AREA_LABELS[area])),
            self._chart.patient,
            lambda encoded_photo, _: self._on_photo_taken(encoded_photo, area, candidates),
            baseline=candidates[0] if candidates else None,
            kind=CaptureKind.WIDE,
        )

    def _on_photo_taken(
        self, encoded_photo: bytes, area: BodyArea, candidates: Sequence[Capture]
    ) -> None:
        def on_mapped(result: tuple[Photo, SpotMap]) -> None:
            photo, spot_map = result
            editor = SpotMapEditor.from_new_photo(self._chart, spot_map, encoded_photo)
            flow = SpotMapFlow(self.navigator, self._routes, editor, photo)
            flow.pop_to(self._return_screen, flow.map_screen)

        progress = ProgressMessage(tr("Finding spots…"))
        service = SpotMappingService(
            self.context.dependencies.models_directory, self.context.session.visits, progress
        )
        task = partial(service.map_photo, encoded_photo, area, candidates)
        self.run_modal_job(progress.format_text, task, on_mapped, JobQueue.MODELS)


class SpotMapFlow(Flow):
    """Reviews one photo's spots. The caller puts `map_screen` on the stack."""

    def __init__(
        self,
        navigator: Navigator,
        routes: Routes,
        editor: SpotMapEditor,
        photo: Photo | None = None,
    ) -> None:
        super().__init__(navigator)
        self._routes, self._editor = routes, editor
        # Moving a capture closes the screens below it, which would discard their unsaved work.
        can_move = photo is not None or not navigator.has_unsaved_work
        self.map_screen = screen = SpotMapScreen(self.context, editor, photo, can_move)
        screen.spots_selected.connect(self._on_spots_selected)
        screen.baseline_requested.connect(self._on_baseline_requested)
        screen.move_requested.connect(self._on_move_requested)
        screen.save_requested.connect(self._on_save_requested)

    def _on_spots_selected(self, markers: Sequence[SpotMarker], index: int) -> None:
        if photo := self.map_screen.photo:
            screen = SpotDetailScreen(self.context, self._editor, photo, markers, index)
            screen.record_requested.connect(self._on_record_requested)
            screen.dismissal_requested.connect(self._on_dismissal_requested)
            self.push(screen)

    def _on_baseline_requested(self) -> None:
        if baseline := self._editor.baseline_capture:
            open_capture(self.navigator, self._routes, self._editor.chart, baseline)

    def _on_move_requested(self) -> None:
        if capture := self._editor.capture:
            self._routes.move_capture(self.map_screen, capture)

    def _on_save_requested(self) -> None:
        self._save_if_needed(partial(self.close_from, self.map_screen))

    def _on_record_requested(self, spot: Spot) -> None:
        self._save_if_needed(partial(self._open_record, spot))

    def _on_dismissal_requested(self, spot: Spot) -> None:
        def dismiss_spot(reason: str) -> None:
            task = partial(self._editor.dismiss_spot, self.context.session.visits, spot, reason)
            self.run_modal_job(tr("Saving…"), task, self.close_as_saved)

        items = [
            MenuItem(
                tr(reason), "", "x", partial(self._save_if_needed, partial(dismiss_spot, reason))
            )
            for reason in DISMISSAL_REASONS
        ]
        title = join_labels(tr("Spot {number}", number=spot.number), tr("Why dismiss it?"))
        self.show_menu(title, items, self._editor.chart.patient)

    def _save_if_needed(self, on_saved: Action) -> None:
        def on_success(_: None) -> None:
            self.map_screen.has_unsaved_changes = False
            on_saved()
            self.context.show_message(tr("The wide photo is saved."))

        if self._editor.has_unsaved_changes:
            task = partial(self._editor.save, self.context.session.visits)
            self.run_modal_job(tr("Saving…"), task, on_success)
        else:
            on_saved()

    def _open_record(self, spot: Spot) -> None:
        if lesion := self._editor.find_linked_lesion(spot):
            self._open_lesion(lesion)
        elif lesions := self._editor.list_linkable_lesions():
            picker = LesionPickerScreen(self.context, self._editor.chart, spot, lesions)
            picker.lesion_selected.connect(partial(self._on_lesion_selected, spot))
            picker.new_lesion_requested.connect(partial(self._ask_body_site, spot))
            self.push(picker)
        else:
            self._ask_body_site(spot)

    def _open_lesion(self, lesion: Lesion) -> None:
        self._routes.open_lesion(self.map_screen, self._editor.chart.patient, lesion)

    def _on_lesion_selected(self, spot: Spot, lesion: Lesion) -> None:
        task = partial(self._editor.link_spot, self.context.session.visits, spot, lesion)
        self.run_modal_job(tr("Saving…"), task, lambda _: self._open_lesion(lesion))

    def _ask_body_site(self, spot: Spot) -> None:
        def on_site_selected(lesion: Lesion) -> None:
            link_spot = partial(self._editor.link_spot, self.context.session.visits, spot, lesion)
            self._routes.examine_lesion(self.map_screen, chart, lesion, link_spot)

        chart = self._editor.chart
        new_lesion = Lesion(patient_id=chart.patient.id)
        screen = BodySiteScreen(self.context, chart, new_lesion, tr("Continue"))
        screen.site_selected.connect(on_site_selected)
        self.push(screen)
