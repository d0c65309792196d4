"""Full-screen equivalents of desktop dialogs: messages, lists, menus and short forms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Label, build_icon_label
from dermakiosk.gui.widgets.layout import (
    STRETCH,
    Card,
    LayoutItem,
    ScrollColumn,
    build_column,
    build_grid,
    build_row,
)
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.gui.widgets.theme import Severity
from dermakiosk.progress import OperationCanceledError


class MessageScreen(Screen):
    def __init__(
        self,
        context: ScreenContext,
        headline: str,
        text: str,
        *buttons: Button,
        severity: Severity = theme.NEUTRAL,
        patient: Patient | None = None,
    ) -> None:
        super().__init__(context, "", patient)
        self.headline = headline
        content = build_column(
            STRETCH,
            build_icon_label(severity.icon, severity.foreground_color, 48),
            Label(headline, theme.FONT_HEADLINE, bold=True, centered=True),
            Label(text, color=theme.MUTED_COLOR, centered=True),
            STRETCH,
            spacing=12,
        )
        self.set_body(Card(build_row(STRETCH, (content, 14), STRETCH)))
        self.set_actions(STRETCH, *buttons, STRETCH)


class UnexpectedErrorScreen(MessageScreen):
    restart_requested = Signal()
    dismissed = Signal()

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(
            context,
            tr("Something went wrong"),
            tr("Everything that was saved is safe. If this happens again, tell the technician."),
        )
        self.set_actions(
            STRETCH,
            Button(tr("Start again"), self.restart_requested.emit),
            Button(tr("Go back"), self.dismissed.emit, "arrow-left", ButtonStyle.PRIMARY),
            STRETCH,
        )


class ListScreen(Screen):
    def __init__(
        self, context: ScreenContext, title: str, *items: LayoutItem, patient: Patient | None = None
    ) -> None:
        super().__init__(context, title, patient)
        self.set_body(ScrollColumn(*items))


class FormScreen(Screen):
    """Subclasses lay out their fields with `set_form` and override `submit`."""

    saved = Signal()

    def set_form(self, verb: str, *items: LayoutItem, extra_buttons: Sequence[Button] = ()) -> None:
        self.set_body(ScrollColumn(*items))
        submit_button = Button(verb, self.submit, "check", ButtonStyle.PRIMARY)
        self.set_actions(*extra_buttons, STRETCH, submit_button)

    def run_save_job(self, task: Callable[[], object]) -> None:
        """Run `task` as a modal job, and emit `saved` if it succeeds."""
        self.run_modal_job(tr("Saving…"), task, lambda _: self.saved.emit())


@dataclass(frozen=True)
class MenuItem:
    """`title` and `detail` are already translated."""

    title: str
    detail: str
    icon: str
    action: Action


class MenuScreen(Screen):
    item_selected = Signal(object)

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        items: Sequence[MenuItem],
        patient: Patient | None = None,
    ) -> None:
        super().__init__(context, title, patient)
        list_items = (
            ListItem(item.title, item.detail, partial(self.item_selected.emit, item), item.icon)
            for item in items
        )
        self.set_body(ScrollColumn(build_grid(list_items, 2)))


class ProgressMessage:
    """A progress callback for a worker thread. Pass `format_text` to `run_modal_job`."""

    def __init__(self, message: str) -> None:
        self._message = message
        self._suffix = ""
        self._is_canceled = False

    def __call__(self, completed_count: int, total_count: int) -> None:
        if self._is_canceled:
            raise OperationCanceledError
        self._suffix = f" {completed_count / total_count:.0%}" if total_count else ""

    def cancel(self) -> None:
        """Make the next progress report raise `OperationCanceledError`."""
        self._is_canceled = True

    def format_text(self) -> str:
        return tr("Stopping…") if self._is_canceled else self._message + self._suffix
