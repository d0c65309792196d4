"""Signing in with a password or a PIN, and setting a password with the recovery code."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic import Session
from dermakiosk.clinic.pin_registry import PIN_LENGTH, PinUnavailableError
from dermakiosk.gui.auth.branding import build_branding_panel
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.shared.credentials import NewPasswordFields, build_pin_field
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.fields import NAME_HINT, PasswordField, TextField, build_labeled_field
from dermakiosk.gui.widgets.labels import Callout, build_caption, build_heading
from dermakiosk.gui.widgets.layout import ScrollColumn, build_column, build_row
from dermakiosk.gui.widgets.list_items import ListItem


class SignInScreen(Screen):
    account_selected = Signal(str)
    help_requested = Signal()

    def __init__(self, context: ScreenContext, account_names: Sequence[str]) -> None:
        super().__init__(context, tr("Sign in"))
        account_items = [
            ListItem(name, "", partial(self.account_selected.emit, name), "user")
            for name in account_names
        ]
        side_panel = build_column(
            build_heading(tr("Who are you?")),
            ScrollColumn(*account_items),
            Button(tr("Help"), self.help_requested.emit, "life-buoy"),
        )
        self.set_body(build_row((build_branding_panel(context), 2), (side_panel, 3), spacing=16))


class PasswordScreen(FormScreen):
    signed_in = Signal(object)

    opens_keyboard = True

    def __init__(self, context: ScreenContext, account_name: str) -> None:
        super().__init__(context, account_name)
        self._account_name = account_name
        self._password = PasswordField(tr("Password"))
        hint = None
        if demo_password := context.dependencies.demo_password:
            self._password.field.setText(demo_password)
            self.opens_keyboard = False
            hint = Callout(tr("In the demo, the password is filled in for you."), theme.NEUTRAL)
        self.set_form(tr("Sign in"), build_labeled_field(self._password), hint)

    def submit(self) -> None:
        task = partial(self.context.clinic.sign_in, self._account_name, self._password.value)
        self._password.field.setText(self.context.dependencies.demo_password or "")
        self.run_modal_job(tr("Signing in…"), task, self.signed_in.emit)


class PinScreen(Screen):
    """Submits as soon as the PIN is complete."""

    signed_in = Signal(object)
    password_requested = Signal()

    opens_keyboard = True

    def __init__(self, context: ScreenContext, account_name: str) -> None:
        super().__init__(context, account_name)
        self._account_name = account_name
        self._pin = build_pin_field(tr("PIN"))
        self._pin.textEdited.connect(self.submit)
        password_button = Button(tr("Use my password"), self.password_requested.emit, "key-round")
        field_row = build_row((self._pin, 1), password_button)
        self.set_body(ScrollColumn(build_caption(tr("PIN")), field_row))

    def submit(self) -> None:
        def unlock() -> Session | PinUnavailableError:
            try:
                return clinic.unlock_with_pin(account_name, pin)
            except PinUnavailableError as error:
                return error

        clinic, account_name, pin = self.context.clinic, self._account_name, self._pin.value
        if len(pin) == PIN_LENGTH:
            self._pin.clear()
            self.run_modal_job(tr("Signing in…"), unlock, self._on_unlock_finished)

    def _on_unlock_finished(self, result: Session | PinUnavailableError) -> None:
        if isinstance(result, Session):
            self.signed_in.emit(result)
        else:
            self.password_requested.emit()
            self.context.show_message(translate_error(result), theme.ALERT)


class PasswordRecoveryScreen(FormScreen):
    signed_in = Signal(object)

    def __init__(self, context: ScreenContext, recovery_code: str = "") -> None:
        super().__init__(context, tr("Use the recovery code"))
        self._recovery_code = TextField(tr("Recovery code"), recovery_code)
        self._name = TextField(tr("Your name"), "", NAME_HINT)
        self._password = NewPasswordFields()
        self.set_form(
            tr("Set the password"),
            build_caption(tr("An administrator can also reset your password, without the code.")),
            build_labeled_field(self._recovery_code),
            build_labeled_field(self._name),
            self._password.layout,
        )

    def submit(self) -> None:
        credentials = (self._recovery_code.value, self._name.value, self._password.value)
        task = partial(self.context.clinic.recover, *credentials)
        self.run_modal_job(tr("Signing in…"), task, self.signed_in.emit)
