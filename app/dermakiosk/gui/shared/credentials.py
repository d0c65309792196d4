"""The password and PIN fields and the recovery code screen, for sign-in and accounts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit

from dermakiosk.clinic.pin_registry import PIN_LENGTH
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, ToggleButton
from dermakiosk.gui.widgets.fields import DigitsField, PasswordField, build_labeled_field
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, Card, build_column, build_row


class NewPasswordFields:
    """A password and its confirmation, because a typo would lock the user out."""

    def __init__(self) -> None:
        self._password = PasswordField(tr("New password"))
        self._confirmation = PasswordField(tr("Repeat it"))
        self.layout: QLayout = build_row(
            (build_labeled_field(self._password, tr("New password (12 characters or more)")), 1),
            (build_labeled_field(self._confirmation), 1),
        )

    @property
    def value(self) -> str:
        if self._password.value != self._confirmation.value:
            raise KioskError("gui.password_mismatch", "The password and its confirmation differ.")
        return self._password.value


def build_pin_field(name: str) -> DigitsField:
    field = DigitsField(name, PIN_LENGTH)
    field.setPlaceholderText("")
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class RecoveryCodeScreen(Screen):
    acknowledged = Signal()

    can_go_back = False

    def __init__(self, context: ScreenContext, recovery_code: str) -> None:
        super().__init__(context, tr("Recovery code"))
        continue_button = Button(
            tr("Continue"), self.acknowledged.emit, "check", ButtonStyle.PRIMARY
        )
        continue_button.setEnabled(False)
        confirmation = ToggleButton(tr("I have written it down"))
        confirmation.toggled.connect(continue_button.setEnabled)
        warning = Callout(
            tr("Write this code down, and lock it away from the kiosk. It is shown only once."),
            theme.CAUTION,
            tr("If every password is forgotten, nothing else can open the records or a backup."),
            size=theme.FONT_BODY,
        )
        code_label = Label(recovery_code, 32, bold=True, centered=True)
        hint = build_caption(
            tr("It has no digits 0, 1, 8 or 9, and letter case does not matter."), centered=True
        )
        self.set_body(build_column(warning, (Card(STRETCH, code_label, hint, STRETCH), 1)))
        self.set_actions(confirmation, STRETCH, continue_button)


def show_recovery_code(flow: Flow, recovery_code: str) -> None:
    screen = RecoveryCodeScreen(flow.context, recovery_code)
    screen.acknowledged.connect(flow.pop)
    flow.push(screen)
