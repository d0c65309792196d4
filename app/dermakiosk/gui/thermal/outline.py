"""The network's outline of the lesion, for the clinician to accept or correct by drawing."""

from PySide6.QtCore import Signal

from dermakiosk.clinic.thermal_examination import OutlinedPhoto
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_labels
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import OutlineDrawingView
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup
from dermakiosk.gui.widgets.labels import Label
from dermakiosk.gui.widgets.layout import STRETCH, build_column, build_row
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.imaging.geometry import Polygon
from dermakiosk.thermal.outlines import OutlineEdit, edit_outline

EDIT_LABELS = {
    OutlineEdit.REPLACE: QT_TRANSLATE_NOOP("kiosk", "Draw it again"),
    OutlineEdit.ADD: QT_TRANSLATE_NOOP("kiosk", "Add a part"),
    OutlineEdit.REMOVE: QT_TRANSLATE_NOOP("kiosk", "Remove a part"),
}


class ThermalOutlineScreen(Screen):
    outline_accepted = Signal(object)
    """Carries the `Polygon`."""

    def __init__(
        self, context: ScreenContext, title: str, patient: Patient, photo: OutlinedPhoto
    ) -> None:
        super().__init__(context, title, patient)
        self._history = [photo.automatic_outline]
        self.view = OutlineDrawingView(photo.pixels)
        self.view.zoom_to_points(photo.automatic_outline)
        self.view.outline_drawn.connect(self._on_outline_drawn)
        self._edit_options = OptionGroup(
            translate_labels(EDIT_LABELS), OutlineEdit.REPLACE, column_count=1
        )
        instruction = (
            tr("Does the line follow the lesion's edge? If not, draw a loop with a finger.")
            if photo.automatic_outline
            else tr("No lesion was found. Draw around it with a finger.")
        )
        side_panel = build_column(Label(instruction, 16), self._edit_options, STRETCH)
        self.set_body(build_row((self.view, 2), (side_panel, 1), spacing=theme.MARGIN))
        self._undo_button = Button(tr("Undo"), self._undo_edit, "undo-2")
        self._continue_button = Button(
            tr("Continue"),
            lambda: self.outline_accepted.emit(self._history[-1]),
            "arrow-right",
            ButtonStyle.PRIMARY,
        )
        self.set_actions(self._undo_button, STRETCH, self._continue_button)
        self._show_outline()

    def _on_outline_drawn(self, loop: Polygon) -> None:
        edit = self._edit_options.value or OutlineEdit.REPLACE
        self._history.append(edit_outline(self._history[-1], loop, edit))
        self._show_outline()

    def _undo_edit(self) -> None:
        self._history.pop()
        self._show_outline()

    def _show_outline(self) -> None:
        self.view.set_outline(self._history[-1])
        self._undo_button.setEnabled(len(self._history) > 1)
        self._continue_button.setEnabled(len(self._history[-1]) > 2)
