"""Setting the PIN that unlocks the idle screen."""

from functools import partial

from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.credentials import build_pin_field
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.fields import build_labeled_field
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import build_row


class SetPinScreen(FormScreen):
    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Unlock with a PIN"))
        self._pin = build_pin_field(tr("New PIN"))
        self._confirmation = build_pin_field(tr("Repeat the PIN"))
        self._pin.set_next_field(self._confirmation)
        explanation = tr(
            "The PIN unlocks the screen for 12 hours after you enter your password. "
            "It is forgotten when the kiosk is switched off."
        )
        remove_task = partial(context.session.accounts.set_pin, None)
        remove_button = Button(tr("Remove the PIN"), partial(self.run_save_job, remove_task), "x")
        has_pin = context.clinic.can_unlock_with_pin(context.session.account.name)
        self.set_form(
            tr("Save"),
            build_row(
                (build_labeled_field(self._pin, tr("New PIN (6 digits)")), 1),
                (build_labeled_field(self._confirmation), 1),
            ),
            build_caption(explanation),
            extra_buttons=[remove_button] if has_pin else [],
        )

    def submit(self) -> None:
        if self._pin.value != self._confirmation.value:
            raise KioskError("account.pin_mismatch", "The PIN and its confirmation differ.")
        self.run_save_job(partial(self.context.session.accounts.set_pin, self._pin.value))
