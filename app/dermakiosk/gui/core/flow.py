"""The base class of flows, which connect screens' signals to navigation."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.dialogs import FormScreen, MenuItem, MenuScreen, MessageScreen
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.screen import BusyMessage, Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button, ButtonStyle


class Flow:
    """A flow lives as long as any screen that it opened through its own methods."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.context = navigator.context

    def push(self, screen: Screen) -> None:
        self.navigator.push(*self._adopt_screens(screen))

    def push_form(self, form: FormScreen) -> None:
        """Push `form`, and close it with a confirmation message when it emits `saved`."""
        form.saved.connect(self.close_as_saved)
        self.push(form)

    def replace(self, screen: Screen) -> None:
        self.navigator.replace(*self._adopt_screens(screen))

    def pop(self) -> None:
        self.navigator.pop()

    def pop_to(self, screen: Screen, *new_screens: Screen) -> None:
        self.navigator.pop_to(screen, *self._adopt_screens(*new_screens))

    def go_home(self, *new_screens: Screen) -> None:
        self.navigator.go_home(*self._adopt_screens(*new_screens))

    def close_from(self, screen: Screen) -> None:
        self.navigator.close_from(screen)

    def reset_stack(self, *screens: Screen) -> None:
        self.navigator.reset_stack(*self._adopt_screens(*screens))

    def close_as_saved(self, _: object = None) -> None:
        self.pop()
        self.context.show_message(tr("Saved."))

    def run_modal_job[T](
        self,
        message: BusyMessage,
        task: Callable[[], T] | Future[T],
        on_success: Callable[[T], object],
        queue: JobQueue = JobQueue.RECORDS,
        on_cancel: Action | None = None,
    ) -> None:
        """Call `Screen.run_modal_job` on the top screen."""
        self.navigator.top_screen.run_modal_job(message, task, on_success, queue, on_cancel)

    def confirm(self, question: str, text: str, verb: str, on_confirmed: Action) -> None:
        """Ask before an irreversible action. The question closes before `on_confirmed` runs."""

        def on_verb_tapped() -> None:
            self.pop()
            on_confirmed()

        self.push(
            MessageScreen(
                self.context,
                question,
                text,
                Button(tr("Cancel"), self.pop),
                Button(verb, on_verb_tapped, style=ButtonStyle.DANGER),
                severity=theme.CAUTION,
                patient=self.navigator.top_screen.patient,
            )
        )

    def confirm_discard(self, on_confirmed: Action) -> None:
        question, text = tr("Leave without saving?"), tr("What is not saved will be lost.")
        self.confirm(question, text, tr("Discard"), on_confirmed)

    def confirm_if_unsaved(self, on_confirmed: Action) -> None:
        """Call `on_confirmed`, after `confirm_discard` if any open screen has unsaved changes."""
        if self.navigator.has_unsaved_work:
            self.confirm_discard(on_confirmed)
        else:
            on_confirmed()

    def show_menu(
        self,
        title: str,
        items: Sequence[MenuItem],
        patient: Patient | None = None,
        closes: bool = False,
    ) -> None:
        """Push a menu. If `closes`, it is popped before the selected item's action runs."""

        def on_item_selected(item: MenuItem) -> None:
            if closes:
                self.pop()
            item.action()

        menu = MenuScreen(self.context, title, items, patient)
        menu.item_selected.connect(on_item_selected)
        self.push(menu)

    def _adopt_screens(self, *screens: Screen) -> tuple[Screen, ...]:
        for screen in screens:
            screen.flow = screen.flow or self
        return screens
