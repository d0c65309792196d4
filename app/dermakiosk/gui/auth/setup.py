"""The screens of a kiosk that has no clinic yet."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.gui.auth.branding import build_branding_panel
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen, MenuItem
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import LANGUAGES, tr
from dermakiosk.gui.shared.credentials import NewPasswordFields
from dermakiosk.gui.widgets.buttons import OptionGroup
from dermakiosk.gui.widgets.fields import NAME_HINT, TextField, build_labeled_field
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import ScrollColumn, build_column, build_row
from dermakiosk.gui.widgets.list_items import ListItem


class WelcomeScreen(Screen):
    language_selected = Signal(str)

    def __init__(self, context: ScreenContext, menu_items: Sequence[MenuItem]) -> None:
        super().__init__(context, tr("Welcome"))
        languages = OptionGroup(LANGUAGES, context.clinic.language or "en")
        languages.changed.connect(lambda: self.language_selected.emit(languages.value))
        items = (ListItem(item.title, item.detail, item.action, item.icon) for item in menu_items)
        side_panel = build_column(languages, ScrollColumn(*items), spacing=16)
        self.set_body(build_row((build_branding_panel(context), 2), (side_panel, 3), spacing=16))


class SetupScreen(FormScreen):
    clinic_created = Signal(object, str)
    """The administrator's `Session`, and the recovery code."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Create the administrator"))
        self._name = TextField(tr("Your name"), "", NAME_HINT)
        self._password = NewPasswordFields()
        hint = tr("Passwords unlock the encrypted records. A few unrelated words make a good one.")
        self.set_form(
            tr("Create"),
            build_labeled_field(self._name),
            self._password.layout,
            build_caption(hint),
        )

    def submit(self) -> None:
        task = partial(self.context.clinic.create, self._name.value, self._password.value)
        self.run_modal_job(
            tr("Setting up…"), task, lambda result: self.clinic_created.emit(*result)
        )
