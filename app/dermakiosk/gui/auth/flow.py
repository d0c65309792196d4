"""Navigation while nobody is signed in."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial

from dermakiosk.clinic import Session
from dermakiosk.clinic.restore import RestoreReport, list_generations
from dermakiosk.devices.drives import Drive
from dermakiosk.errors import KioskError
from dermakiosk.gui.auth.restore import GenerationListScreen, RestoreScreen, format_restore_report
from dermakiosk.gui.auth.setup import SetupScreen, WelcomeScreen
from dermakiosk.gui.auth.sign_in import (
    PasswordRecoveryScreen,
    PasswordScreen,
    PinScreen,
    SignInScreen,
)
from dermakiosk.gui.auth.startup_messages import build_startup_messages
from dermakiosk.gui.core.dialogs import MenuItem, MessageScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.shared.drives import choose_drive
from dermakiosk.gui.shared.language import change_language
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button, ButtonStyle


class AuthFlow(Flow):
    """`on_signed_in` takes the session and, for a new clinic only, the recovery code."""

    def __init__(
        self,
        navigator: Navigator,
        on_signed_in: Callable[[Session, str | None], object],
        *,
        open_health_check: Action,
        shut_down: Action,
    ) -> None:
        super().__init__(navigator)
        self._on_signed_in = on_signed_in
        self._open_health_check = open_health_check
        self._shut_down = shut_down

    def start(self) -> None:
        self.reset_stack(self._build_root_screen(), *build_startup_messages(self.context, self.pop))

    def reset(self) -> None:
        self.reset_stack(self._build_root_screen())

    def _build_root_screen(self) -> Screen:
        clinic = self.context.clinic
        if not clinic.exists:
            return self._build_welcome_screen()
        try:
            screen = SignInScreen(self.context, clinic.list_account_names())
        except KioskError as error:
            return MessageScreen(
                self.context,
                tr("The records cannot be opened"),
                translate_error(error),
                Button(tr("Help"), self._show_help_menu, "life-buoy"),
                severity=theme.ALERT,
            )
        screen.account_selected.connect(self._on_account_selected)
        screen.help_requested.connect(self._show_help_menu)
        return screen

    def _build_welcome_screen(self) -> Screen:
        items = [
            MenuItem(
                tr("Set up a new clinic"), tr("Takes two minutes"), "stethoscope", self._start_setup
            ),
            self._build_restore_item(tr("From a USB drive")),
            self._build_health_check_item(),
            MenuItem(tr("Shut down"), tr("Before unplugging"), "power", self._shut_down),
        ]
        screen = WelcomeScreen(self.context, items)
        screen.language_selected.connect(lambda code: change_language(self, code, self.reset))
        return screen

    def _show_help_menu(self) -> None:
        items = [
            MenuItem(
                tr("Forgotten password"),
                tr("Use the recovery code"),
                "key-round",
                lambda: self.push(self._build_recovery_screen()),
            ),
            self._build_restore_item(tr("If the records are damaged")),
            self._build_health_check_item(),
        ]
        self.show_menu(tr("Help"), items)

    def _build_restore_item(self, detail: str) -> MenuItem:
        return MenuItem(
            tr("Restore a backup"),
            detail,
            "history",
            lambda: choose_drive(self, self._on_backup_drive_selected),
        )

    def _build_health_check_item(self) -> MenuItem:
        detail = tr("Models, camera, power")
        return MenuItem(tr("Health check"), detail, "activity", self._open_health_check)

    def _build_recovery_screen(self, recovery_code: str = "") -> Screen:
        screen = PasswordRecoveryScreen(self.context, recovery_code)
        screen.signed_in.connect(self._on_session_opened)
        return screen

    def _start_setup(self) -> None:
        screen = SetupScreen(self.context)
        screen.clinic_created.connect(self._on_session_opened)
        self.push(screen)

    def _on_account_selected(self, account_name: str) -> None:
        if not self.context.clinic.can_unlock_with_pin(account_name):
            self.push(self._build_password_screen(account_name))
            return
        screen = PinScreen(self.context, account_name)
        screen.signed_in.connect(self._on_session_opened)
        screen.password_requested.connect(
            lambda: self.replace(self._build_password_screen(account_name))
        )
        self.push(screen)

    def _build_password_screen(self, account_name: str) -> Screen:
        screen = PasswordScreen(self.context, account_name)
        screen.signed_in.connect(self._on_session_opened)
        return screen

    def _on_session_opened(self, session: Session, recovery_code: str | None = None) -> None:
        self._on_signed_in(session, recovery_code)

    def _on_backup_drive_selected(self, drive: Drive) -> None:
        task = partial(list_generations, drive.path)
        self.run_modal_job(tr("Working…"), task, partial(self._on_generations_listed, drive))

    def _on_generations_listed(self, drive: Drive, generations: Mapping[int, datetime]) -> None:
        if len(generations) < 2:
            self._show_restore_form(drive, None)
            return
        screen = GenerationListScreen(self.context, generations)
        screen.generation_selected.connect(partial(self._show_restore_form, drive))
        self.push(screen)

    def _show_restore_form(self, drive: Drive, generation_number: int | None) -> None:
        screen = RestoreScreen(self.context, drive.path, generation_number)
        screen.restored.connect(self._on_restored)
        self.push(screen)

    def _on_restored(self, report: RestoreReport, secret: str) -> None:
        screens = [self._build_root_screen()]
        if report.used_recovery_code:
            screens.append(self._build_recovery_screen(secret))
        report_screen = MessageScreen(
            self.context,
            tr("Restored"),
            format_restore_report(report),
            Button(tr("Continue"), self.pop, "check", ButtonStyle.PRIMARY),
            severity=theme.CAUTION if report.losses.rows or report.losses.files else theme.SUCCESS,
        )
        self.reset_stack(*screens, report_screen)
