"""The forms that log a referral's step, chase or cancellation."""

from collections.abc import Callable
from functools import partial

from dermakiosk.domain.referral import ACTIVE_STATES, ReferralState
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.patients.referral import ReferralScreen
from dermakiosk.gui.widgets.buttons import OptionGroup
from dermakiosk.gui.widgets.fields import DateField, NotesField, build_labeled_field
from dermakiosk.gui.widgets.layout import build_row
from dermakiosk.presentation.labels import REFERRAL_STATE_LABELS


class ReferralStepScreen(FormScreen):
    def __init__(self, parent_screen: ReferralScreen, state: ReferralState) -> None:
        context, referral = parent_screen.context, parent_screen.referral
        super().__init__(context, parent_screen.title, parent_screen.patient)
        self._referral = referral
        labels = {option: tr(REFERRAL_STATE_LABELS[option]) for option in ACTIVE_STATES}
        self._state = OptionGroup(labels, state)
        # Attendance is usually recorded after the appointment, and dated by it.
        appointment_on = referral.appointment_on if state is ReferralState.SEEN else None
        self._day = DateField(
            tr("Date of this step"), min(appointment_on or context.today, context.today)
        )
        self._appointment = DateField(tr("Appointment, if known"))
        self._recipient = NotesField(tr("Referred to"), referral.recipient)
        self._note = NotesField(tr("Notes"))
        self.set_form(
            tr("Save"),
            self._state,
            build_row(
                (build_labeled_field(self._day), 1),
                (build_labeled_field(self._appointment), 1),
                spacing=20,
            ),
            build_row(
                (build_labeled_field(self._recipient), 1),
                (build_labeled_field(self._note), 1),
                spacing=20,
            ),
        )
        self.track_unsaved_changes()

    def submit(self) -> None:
        recipient = self._recipient.value
        self.run_save_job(
            partial(
                self.context.session.referrals.record_state,
                self._referral.id,
                self._state.value or self._referral.state,
                self._day.value,
                self._note.value,
                self._appointment.value,
                None if recipient == self._referral.recipient else recipient,
            )
        )


class ReferralNoteScreen(FormScreen):
    """One text field. `save_text` runs as a job, with the field's value."""

    def __init__(
        self,
        parent_screen: ReferralScreen,
        field_name: str,
        verb: str,
        save_text: Callable[[str], object],
        initial_text: str = "",
    ) -> None:
        super().__init__(parent_screen.context, parent_screen.title, parent_screen.patient)
        self._save_text = save_text
        self._text = NotesField(field_name, initial_text)
        self.set_form(verb, build_labeled_field(self._text))
        self.track_unsaved_changes()

    def submit(self) -> None:
        self.run_save_job(partial(self._save_text, self._text.value))
