"""Computes a photo's scale from two taps on a ruler in it."""

from functools import partial
from math import dist

from PySide6.QtCore import Signal

from dermakiosk.clinic.authorization import Permission
from dermakiosk.clinic.draft_capture import DraftCapture
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup, ToggleButton
from dermakiosk.gui.widgets.labels import Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView, Points

LENGTHS_MM = (1, 2, 5, 10, 20, 50)
# Below this fraction of the photo's width, the error of a tap dominates the scale.
MIN_LENGTH_FRACTION = 0.04


class ScaleCalibrationScreen(Screen):
    scale_selected = Signal(object, bool)
    """Millimeters per pixel of the original or None, and whether to store it for the camera."""

    def __init__(self, context: ScreenContext, patient: Patient, capture: DraftCapture) -> None:
        super().__init__(context, tr("Measure"), patient)
        self._photo = capture.photo
        self._previous_marks: Points = ()
        self.view = PhotoView(capture.photo.pixels)
        self.view.tapped.connect(self._on_tapped)
        self.view.tap_canceled.connect(lambda: self.view.set_marks(self._previous_marks))
        self._length_mm = OptionGroup({mm: f"{mm} mm" for mm in LENGTHS_MM}, None, column_count=2)
        self._keep_toggle = ToggleButton(tr("Keep for this camera"))
        prompt = tr("Tap two marks of a ruler in the photo. How far apart are they?")
        side_panel = build_column(Label(prompt, theme.FONT_SMALL), self._length_mm, STRETCH)
        can_store_scale = context.session.has_permission(Permission.REVIEW)
        if capture.camera_key and can_store_scale:
            side_panel.addWidget(self._keep_toggle)
            side_panel.addWidget(
                build_caption(tr("Only for a contact dermatoscope with fixed zoom."))
            )
        self.set_body(build_row((self.view, 2), (side_panel, 1), spacing=12))
        clear_scale = partial(self.scale_selected.emit, None, can_store_scale)
        self.set_actions(
            Button(tr("Forget the scale"), clear_scale, "x") if capture.mm_per_px else None,
            STRETCH,
            Button(tr("Use this scale"), self.submit, "check", ButtonStyle.PRIMARY),
        )

    def submit(self) -> None:
        endpoints = [(x * self._photo.width, y * self._photo.height) for x, y in self.view.marks]
        if len(endpoints) < 2 or self._length_mm.value is None:
            raise KioskError(
                "examination.incomplete_scale", "Two marks and length_mm are required."
            )
        if (length_px := dist(*endpoints)) < MIN_LENGTH_FRACTION * self._photo.width:
            raise KioskError(
                "examination.marks_too_close",
                "length_px is {length_px:.0f}, below the minimum for the photo's width.",
                length_px=length_px,
            )
        self.scale_selected.emit(self._length_mm.value / length_px, self._keep_toggle.isChecked())

    def _on_tapped(self, x: float, y: float) -> None:
        """A third tap moves the nearer mark."""
        self._previous_marks, marks = self.view.marks, list(self.view.marks)
        if len(marks) == 2:
            marks.remove(min(marks, key=lambda mark: dist(mark, (x, y))))
        self.view.set_marks([*marks, (x, y)])
