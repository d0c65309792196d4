"""The clinical questions. Each may stay unanswered."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal

from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_labels
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup
from dermakiosk.gui.widgets.labels import Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, build_column, build_row
from dermakiosk.lesion.answers import Answers
from dermakiosk.presentation.labels import ANSWER_LABELS, QUESTION_LABELS


class QuestionsScreen(Screen):
    answers_submitted = Signal(object)

    def __init__(
        self, context: ScreenContext, title: str, patient: Patient, answers: Answers
    ) -> None:
        super().__init__(context, title, patient)
        self._initial_answers = answers
        self.option_groups: dict[str, OptionGroup[bool | None]] = {
            symptom: OptionGroup(translate_labels(ANSWER_LABELS), getattr(answers, symptom))
            for symptom in QUESTION_LABELS
        }
        rows = [
            build_row((Label(tr(QUESTION_LABELS[symptom]), bold=True), 5), (options, 6))
            for symptom, options in self.option_groups.items()
        ]
        self.set_body(build_column(*rows, STRETCH))
        self.set_actions(
            (build_caption(tr("A question left open does not raise the risk.")), 1),
            Button(tr("Assess"), self.submit, "scan-search", ButtonStyle.PRIMARY),
        )
        self.track_unsaved_changes()

    def submit(self) -> None:
        symptoms: dict[str, Any] = {name: group.value for name, group in self.option_groups.items()}
        self.answers_submitted.emit(replace(self._initial_answers, **symptoms))
