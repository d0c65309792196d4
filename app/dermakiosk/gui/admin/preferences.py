"""The language and the idle lock's timeout."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.i18n import LANGUAGES, tr
from dermakiosk.gui.shared.language import change_language
from dermakiosk.gui.widgets.buttons import OptionGroup
from dermakiosk.gui.widgets.fields import build_labeled_field

IDLE_MINUTES_OPTIONS = (1, 2, 5, 10, 15, 30)


class LanguageScreen(FormScreen):
    language_selected = Signal(str)

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Language"))
        self._languages = OptionGroup(LANGUAGES, context.clinic.language or "en", column_count=1)
        self.set_form(tr("Save"), self._languages)

    def submit(self) -> None:
        self.language_selected.emit(self._languages.value)


class IdleTimeoutScreen(FormScreen):
    def __init__(self, context: ScreenContext, idle_minutes: int) -> None:
        super().__init__(context, tr("Screen lock"))
        options = {minutes: f"{minutes} min" for minutes in IDLE_MINUTES_OPTIONS}
        self._minutes = OptionGroup(options, idle_minutes)
        label = tr("Lock after this long without a touch")
        self.set_form(tr("Save"), build_labeled_field(self._minutes, label))

    def submit(self) -> None:
        preferences = self.context.session.preferences
        self.run_save_job(partial(preferences.set_idle_minutes, self._minutes.value or 1))


class PreferencesFlow(Flow):
    """Both forms end on the home screen, which applies the new setting."""

    def edit_language(self) -> None:
        screen = LanguageScreen(self.context)
        screen.language_selected.connect(lambda code: change_language(self, code, self.go_home))
        self.push(screen)

    def edit_idle_timeout(self) -> None:
        def on_loaded(idle_minutes: int) -> None:
            screen = IdleTimeoutScreen(self.context, idle_minutes)
            screen.saved.connect(self.go_home)
            self.push(screen)

        task = self.context.session.preferences.get_idle_minutes
        self.run_modal_job(tr("Working…"), task, on_loaded)
