"""Managing accounts, passwords and the recovery code."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.validation import validate_password
from dermakiosk.domain.account import Account, Role
from dermakiosk.gui.admin.pin import SetPinScreen
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_labels
from dermakiosk.gui.shared.credentials import NewPasswordFields, show_recovery_code
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup
from dermakiosk.gui.widgets.fields import NAME_HINT, PasswordField, TextField, build_labeled_field
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import STRETCH, ScrollColumn
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.presentation.labels import ROLE_LABELS


class AccountListScreen(Screen):
    account_selected = Signal(object)
    new_account_requested = Signal()

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Accounts"))
        add_button = Button(
            tr("Add"), self.new_account_requested.emit, "user-plus", ButtonStyle.PRIMARY
        )
        self.set_actions(STRETCH, add_button)

    def on_enter(self) -> None:
        task = self.context.session.accounts.list_accounts
        self.run_job(JobQueue.RECORDS, task, self._show_accounts, JobTopic.REFRESH)

    def _show_accounts(self, accounts: Sequence[Account]) -> None:
        self.set_body(ScrollColumn(*map(self._build_account_item, accounts)))

    def _build_account_item(self, account: Account) -> ListItem:
        action = partial(self.account_selected.emit, account)
        badge = None
        if account.disabled:
            badge = (tr("Disabled"), theme.CAUTION)
        elif account.id in self.context.session.accounts.list_legacy_account_ids():
            badge = (tr("Not signed in since the update"), theme.NEUTRAL)
        return ListItem(account.name, tr(ROLE_LABELS[account.role]), action, "user", badge)


class NewAccountScreen(FormScreen):
    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("New account"))
        self._name = TextField(tr("Name"), "", NAME_HINT)
        self._password = NewPasswordFields()
        self._role = OptionGroup(translate_labels(ROLE_LABELS), Role.CLINICIAN)
        self.set_form(
            tr("Save"),
            build_labeled_field(self._role, tr("Role")),
            build_labeled_field(self._name),
            self._password.layout,
            build_caption(
                tr("“Photos only” registers patients and takes photos for a clinician to review.")
            ),
        )

    def submit(self) -> None:
        values = (self._name.value, self._password.value, self._role.value or Role.CLINICIAN)
        self.run_save_job(partial(self.context.session.accounts.add_account, *values))


class EditAccountScreen(FormScreen):
    disable_requested = Signal()
    save_requested = Signal(object, str)
    """The selected `Role`, and the new password or "" to keep it."""

    def __init__(self, context: ScreenContext, account: Account) -> None:
        super().__init__(context, account.name)
        self._account = account
        self._password = NewPasswordFields()
        self._role = OptionGroup(translate_labels(ROLE_LABELS), account.role)
        hint = tr("Leave the password empty to keep it. A new one enables a disabled account.")
        disable_button = Button(tr("Disable"), self.disable_requested.emit, "user-x")
        self.set_form(
            tr("Save"),
            build_labeled_field(self._role, tr("Role")),
            self._password.layout,
            build_caption(hint),
            extra_buttons=[] if account.disabled else [disable_button],
        )

    def submit(self) -> None:
        if password := self._password.value:
            validate_password(password)
        self.save_requested.emit(self._role.value or self._account.role, password)


class ChangePasswordScreen(FormScreen):
    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Change my password"))
        self._old_password = PasswordField(tr("Present password"))
        self._new_password = NewPasswordFields()
        self.set_form(
            tr("Save"),
            build_labeled_field(self._old_password),
            self._new_password.layout,
            build_caption(tr("Backups made before now still open with the old password.")),
        )

    def submit(self) -> None:
        passwords = (self._old_password.value, self._new_password.value)
        self.run_save_job(partial(self.context.session.accounts.change_password, *passwords))


class AccountsFlow(Flow):
    def show_accounts(self) -> None:
        screen = AccountListScreen(self.context)
        screen.account_selected.connect(self._on_account_selected)
        screen.new_account_requested.connect(lambda: self.push_form(NewAccountScreen(self.context)))
        self.push(screen)

    def change_own_password(self) -> None:
        self.push_form(ChangePasswordScreen(self.context))

    def set_own_pin(self) -> None:
        self.push_form(SetPinScreen(self.context))

    def replace_recovery_code(self) -> None:
        def on_confirmed() -> None:
            task = self.context.session.accounts.replace_recovery_code
            self.run_modal_job(_get_rotation_message, task, partial(show_recovery_code, self))

        text = tr("The present code stops working, except on backups that were made before now.")
        self.confirm(tr("Make a new recovery code?"), text, tr("Make a new code"), on_confirmed)

    def _on_account_selected(self, account: Account) -> None:
        if account.id == self.context.session.account.id:
            self.change_own_password()
            return
        screen = EditAccountScreen(self.context, account)
        screen.disable_requested.connect(partial(self._disable_account, account))
        screen.save_requested.connect(partial(self._save_account, account))
        self.push(screen)

    def _save_account(self, account: Account, role: Role, password: str) -> None:
        accounts = self.context.session.accounts

        def save() -> str | None:
            # The rotation goes last, so that no later error can hide a new recovery code.
            if role != account.role:
                accounts.set_role(account.id, role)
            return accounts.reset_password(account.id, password) if password else None

        if password:
            self._run_rotation(save)
        else:
            self.run_modal_job(tr("Saving…"), save, self.close_as_saved)

    def _disable_account(self, account: Account) -> None:
        task = partial(self.context.session.accounts.disable_account, account.id)
        question = tr("Disable {name}?", name=account.name)
        text = tr("They can no longer sign in. All that they saved stays.")
        if account.role is Role.ADMINISTRATOR:
            text += "\n" + tr("If they know the recovery code, make a new one too.")
        self.confirm(question, text, tr("Disable"), partial(self._run_rotation, task))

    def _run_rotation(self, task: Callable[[], str | None]) -> None:
        """`task` rotates the keys, and returns a recovery code if it had to replace it."""

        def on_rotated(recovery_code: str | None) -> None:
            self.close_as_saved()
            if recovery_code:
                show_recovery_code(self, recovery_code)

        start = partial(self.run_modal_job, _get_rotation_message, task, on_rotated)
        if not self.context.session.accounts.has_legacy_recovery_code():
            start()
            return
        text = tr(
            "The recovery code is from before the update, and must be replaced with this change. "
            "Have a pen ready."
        )
        self.confirm(tr("Make a new recovery code?"), text, tr("Make a new code"), start)


def _get_rotation_message() -> str:
    return tr("Changing the clinic's keys…")
