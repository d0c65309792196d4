"""Asks for the reason of a discharge or a withdrawal, beside the photo that it concerns."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup
from dermakiosk.gui.widgets.fields import TextField
from dermakiosk.gui.widgets.labels import Label
from dermakiosk.gui.widgets.layout import STRETCH, ScrollColumn, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView


class ReasonScreen(Screen):
    reason_submitted = Signal(str)
    canceled = Signal()

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        *,
        view: PhotoView | None,
        summary: QWidget,
        question: str,
        suggestions: Sequence[str],
        verb: str,
    ) -> None:
        super().__init__(context, title, patient)
        self._suggestions = OptionGroup(
            {text: text for text in suggestions}, None, column_count=1, optional=True
        )
        self._text = TextField(tr("Another reason"))
        self._text.setPlaceholderText(tr("Another reason"))
        form = ScrollColumn(Label(question, bold=True), self._suggestions, self._text)
        evidence = build_column((view, 1) if view else None, summary, None if view else STRETCH)
        self.set_body(build_row((evidence, 1), (form, 1), spacing=12))
        self.set_actions(
            Button(tr("Cancel"), self.canceled.emit),
            STRETCH,
            Button(verb, self._emit_reason, style=ButtonStyle.DANGER),
        )

    def _emit_reason(self) -> None:
        if not (reason := "; ".join(filter(None, (self._suggestions.value, self._text.value)))):
            raise KioskError("examination.reason_missing", "reason is empty.")
        self.reason_submitted.emit(reason)
