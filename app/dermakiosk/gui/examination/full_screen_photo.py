"""The photo at the full height of the screen, with the tools that work on it."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.draft_capture import DraftCapture
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination.assessment_view import AssessmentView
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, ToggleButton
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import STRETCH, build_column, build_row, wrap_layout
from dermakiosk.imaging.photos import read_photo

ZOOMABLE_SIDE_PX = 1400
TOOL_PANEL_WIDTH = 170


class FullScreenPhotoScreen(Screen):
    scale_requested = Signal()
    point_selected = Signal(object)
    """The normalized point of the lesion to assess."""

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        capture: DraftCapture,
        is_editable: bool,
    ) -> None:
        super().__init__(context, title, patient)
        self.view = AssessmentView(capture.photo.pixels, capture.assessment)
        outline_toggle = ToggleButton(tr("Outline"), bool(capture.outline))
        outline_toggle.setEnabled(bool(capture.outline))
        outline_toggle.toggled.connect(self.view.set_outlines_visible)
        heat_map_toggle = ToggleButton(tr("Heat map"))
        heat_map_toggle.setEnabled(bool(capture.assessment and capture.assessment.heat_map))
        heat_map_toggle.toggled.connect(self.view.set_heat_map_visible)
        scale_button = Button(tr("Measure"), self.scale_requested.emit, "ruler")
        scale_button.setEnabled(is_editable and capture.is_assessable)
        self._assess_button = Button(
            tr("Assess the marked lesion"), self.submit, style=ButtonStyle.PRIMARY
        )
        self._assess_button.setEnabled(False)
        hint = build_caption(tr("Wrong lesion, or none outlined? Tap the right one."))
        tools = wrap_layout(
            build_column(
                outline_toggle,
                heat_map_toggle,
                scale_button,
                STRETCH,
                *((hint, self._assess_button) if is_editable else ()),
                margin=theme.SPACING,
            )
        )
        tools.setFixedWidth(theme.px(TOOL_PANEL_WIDTH))
        if layout := self.layout():
            layout.setContentsMargins(0, 0, 0, 0)
        self.set_body(build_row((self.view, 1), tools, spacing=0))
        if is_editable:
            self.view.single_tapped.connect(self._on_tapped)
        task = partial(read_photo, capture.data, ZOOMABLE_SIDE_PX)
        self.run_job(JobQueue.IMAGES, task, lambda photo: self.view.set_pixels(photo.pixels))

    def submit(self) -> None:
        self.point_selected.emit(self.view.marks[0])

    def _on_tapped(self, x: float, y: float) -> None:
        self.view.set_marks([(x, y)])
        self._assess_button.setEnabled(True)
