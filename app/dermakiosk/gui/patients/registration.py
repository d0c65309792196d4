"""The form that registers a patient or corrects a record, and the duplicate warning."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.formatting import format_identity
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import LANGUAGES, tr, translate_labels
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, OptionGroup
from dermakiosk.gui.widgets.fields import (
    NAME_HINT,
    DateField,
    NotesField,
    TextField,
    build_labeled_field,
)
from dermakiosk.gui.widgets.keyboard_events import hide_keyboard
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.gui.widgets.layout import STRETCH, ScrollColumn, build_row
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.presentation.labels import (
    ANSWER_LABELS,
    CONSENT_LABELS,
    RISK_FACTOR_LABELS,
    SEX_LABELS,
    SKIN_TYPE_LABELS,
)


class PatientFormScreen(FormScreen):
    patient_submitted = Signal(object)
    """`initial`, with the values of the form."""

    def __init__(self, context: ScreenContext, initial: Patient) -> None:
        registered = initial if initial.registered_at else None
        title = tr("Correct the record") if registered else tr("New patient")
        super().__init__(context, title, registered)
        self._initial = initial
        self._name = TextField(tr("Name"), initial.name, NAME_HINT)
        self._record_number = TextField(
            tr("Record number"), initial.record_number, Qt.InputMethodHint.ImhPreferNumbers
        )
        self._birth_date = DateField(tr("Birth date"), initial.birth_date)
        self._sex = OptionGroup(translate_labels(SEX_LABELS), initial.sex, optional=True)
        self._skin_type = OptionGroup(SKIN_TYPE_LABELS, initial.skin_type, optional=True)
        self._consent = OptionGroup(
            translate_labels(CONSENT_LABELS), initial.consent, optional=True
        )
        yes_no = {answer: tr(ANSWER_LABELS[answer]) for answer in (True, False)}
        self._risk_factors = {
            name: OptionGroup(yes_no, getattr(initial, name), optional=True)
            for name in RISK_FACTOR_LABELS
        }
        self._language = OptionGroup(LANGUAGES, initial.language, optional=True)
        self._contact = NotesField(tr("Contact"), initial.contact)
        self._history = NotesField(tr("History"), initial.history)
        self.set_form(
            tr("Save"),
            build_row(
                (build_labeled_field(self._name), 2), (build_labeled_field(self._record_number), 1)
            ),
            build_row(
                (build_labeled_field(self._birth_date), 2),
                (build_labeled_field(self._sex, tr("Sex")), 3),
            ),
            build_labeled_field(self._skin_type, tr("Skin type (Fitzpatrick)")),
            build_labeled_field(self._consent, tr("Consent to photos")),
            build_row(
                *(
                    (build_labeled_field(options, tr(RISK_FACTOR_LABELS[name])), 1)
                    for name, options in self._risk_factors.items()
                ),
                spacing=24,
            ),
            build_labeled_field(self._language, tr("Language of the patient's handout")),
            build_row(
                (build_labeled_field(self._contact), 1), (build_labeled_field(self._history), 1)
            ),
        )
        self.track_unsaved_changes()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after the birth date hides the keyboard, which covers the options that follow."""
        was_in_birth_date = self._birth_date.isAncestorOf(self.focusWidget())
        super().keyPressEvent(event)
        if was_in_birth_date and self._contact.hasFocus():
            hide_keyboard(self)

    def submit(self) -> None:
        patient = replace(
            self._initial,
            name=self._name.value,
            record_number=self._record_number.value,
            birth_date=self._birth_date.value,
            sex=self._sex.value,
            skin_type=self._skin_type.value,
            consent=self._consent.value,
            contact=self._contact.value,
            history=self._history.value,
            language=self._language.value,
            is_immunosuppressed=self._risk_factors["is_immunosuppressed"].value,
            has_melanoma_history=self._risk_factors["has_melanoma_history"].value,
            has_family_melanoma_history=self._risk_factors["has_family_melanoma_history"].value,
        )
        self.patient_submitted.emit(patient)


class DuplicatePatientsScreen(Screen):
    existing_patient_selected = Signal(object)
    registration_confirmed = Signal()

    def __init__(
        self, context: ScreenContext, patient: Patient, duplicates: Sequence[Patient]
    ) -> None:
        super().__init__(context, tr("New patient"), patient)
        warning = Callout(
            tr("This patient may be registered already."),
            theme.CAUTION,
            tr("If it is one of these, tap it to open the record."),
            size=theme.FONT_BODY,
        )
        self.set_body(ScrollColumn(warning, *map(self._build_item, duplicates)))
        self.set_actions(
            STRETCH,
            Button(tr("Register as a new patient"), self.registration_confirmed.emit, "user-plus"),
        )

    def _build_item(self, patient: Patient) -> ListItem:
        select = partial(self.existing_patient_selected.emit, patient)
        return ListItem(patient.name, format_identity(patient), select, "user")
