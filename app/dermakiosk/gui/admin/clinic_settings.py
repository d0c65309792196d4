"""The forms for the clinic's letterhead details and its overdue limits."""

from functools import partial

from PySide6.QtCore import Qt

from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets.fields import (
    NAME_HINT,
    DigitsField,
    NotesField,
    TextField,
    build_labeled_field,
)
from dermakiosk.gui.widgets.labels import Label
from dermakiosk.gui.widgets.layout import build_row


class ClinicDetailsScreen(FormScreen):
    def __init__(self, context: ScreenContext, details: ClinicDetails) -> None:
        super().__init__(context, tr("Clinic details"))
        self._name = TextField(tr("Name of the clinic"), details.name, NAME_HINT)
        self._phone = TextField(tr("Telephone"), details.phone, Qt.InputMethodHint.ImhPreferNumbers)
        self._email = TextField(tr("Email"), details.email)
        self._address = NotesField(tr("Postal address"), details.address)
        self._recipient = NotesField(tr("Usual recipient of referrals"), details.default_recipient)
        self.set_form(
            tr("Save"),
            build_labeled_field(self._name),
            build_row((build_labeled_field(self._phone), 1), (build_labeled_field(self._email), 1)),
            build_row(
                (build_labeled_field(self._address), 1), (build_labeled_field(self._recipient), 1)
            ),
        )
        self.track_unsaved_changes()

    def submit(self) -> None:
        details = ClinicDetails(
            name=self._name.value,
            address=self._address.value,
            phone=self._phone.value,
            email=self._email.value,
            default_recipient=self._recipient.value,
        )
        self.run_save_job(partial(self.context.session.clinic_settings.set_clinic_details, details))


class OverdueLimitsScreen(FormScreen):
    def __init__(self, context: ScreenContext, limits: OverdueLimits) -> None:
        super().__init__(context, tr("Overdue limits"))
        labels = {
            "unsent_days": tr("Not sent"),
            "outcome_days": tr("Seen, but no outcome"),
            "urgent_days": tr("Urgent, and not seen"),
            "routine_days": tr("Routine, and not seen"),
        }
        self._fields = {name: DigitsField(label, 3) for name, label in labels.items()}
        for name, field in self._fields.items():
            field.setText(str(getattr(limits, name)))
        cells = [(build_labeled_field(field), 1) for field in self._fields.values()]
        self.set_form(
            tr("Save"),
            Label(tr("A referral is overdue after more than this many days.")),
            build_row(*cells[:2]),
            build_row(*cells[2:]),
        )
        self.track_unsaved_changes()

    def submit(self) -> None:
        """An empty field takes its default."""
        limits = OverdueLimits(
            **{name: int(field.value) for name, field in self._fields.items() if field.value}
        )
        self.run_save_job(partial(self.context.session.clinic_settings.set_overdue_limits, limits))


class ClinicSettingsFlow(Flow):
    def edit_clinic_details(self) -> None:
        self.run_modal_job(
            tr("Working…"),
            self.context.session.clinic_settings.get_clinic_details,
            lambda details: self.push_form(ClinicDetailsScreen(self.context, details)),
        )

    def edit_overdue_limits(self) -> None:
        self.run_modal_job(
            tr("Working…"),
            self.context.session.clinic_settings.get_overdue_limits,
            lambda limits: self.push_form(OverdueLimitsScreen(self.context, limits)),
        )
