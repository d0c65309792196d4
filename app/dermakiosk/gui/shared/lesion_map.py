"""A patient's lesions on the body diagram, with the buttons that select its view."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dermakiosk.domain.lesion import Lesion
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets.body_diagram import BodyDiagram, BodyPin, DiagramView
from dermakiosk.gui.widgets.buttons import OptionGroup
from dermakiosk.gui.widgets.layout import build_column
from dermakiosk.presentation.body_outline import get_body_position


class LesionMap(QWidget):
    """With `edited_lesion`, a tap moves `diagram.pin`. Otherwise it selects one of `lesions`."""

    lesion_selected = Signal(object)

    def __init__(self, lesions: Sequence[Lesion], edited_lesion: Lesion | None = None) -> None:
        super().__init__()
        self._lesions = {lesion.number: lesion for lesion in lesions}
        pins = [(lesion.number, pin) for lesion in lesions if (pin := _get_pin(lesion))]
        edited_pin = _get_pin(edited_lesion) if edited_lesion else None
        self.diagram = BodyDiagram(pins, edited_pin, is_editable=edited_lesion is not None)
        self.diagram.number_tapped.connect(self._on_number_tapped)
        labels = {
            DiagramView.BODY: tr("Body"),
            DiagramView.FACE: tr("Head"),
            DiagramView.HANDS: tr("Hands"),
            DiagramView.FEET: tr("Feet"),
        }
        self._views = OptionGroup(labels, DiagramView.BODY)
        self._views.changed.connect(self._on_view_changed)
        self.setLayout(build_column((self.diagram, 1), self._views))

    def _on_view_changed(self) -> None:
        self.diagram.set_view(self._views.value or DiagramView.BODY)

    def _on_number_tapped(self, number: int) -> None:
        self.lesion_selected.emit(self._lesions[number])


def _get_pin(lesion: Lesion) -> BodyPin | None:
    position = get_body_position(lesion)
    return BodyPin(*position) if position else None
