"""The base class of screens: a title, an optional patient, a body, an action row and jobs."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QLineEdit, QPlainTextEdit, QWidget

from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.keyboard_events import hide_keyboard
from dermakiosk.gui.widgets.layout import (
    LayoutItem,
    build_column,
    build_row,
    replace_contents,
    wrap_layout,
)

type BusyMessage = str | Callable[[], str]
"""A callable is polled while the job runs, so it can report progress."""


class Screen(QWidget):
    """A `KioskError` raised by an action or a job is shown in the window's banner."""

    header_changed = Signal()
    """Emit it after changing `title` or `patient`."""
    closed = Signal()

    opens_keyboard = False
    inhibits_idle_lock = False
    can_go_back = True
    has_unsaved_changes = False
    """Whether closing the screen would lose a photo, a recording or entered data."""

    def __init__(self, context: ScreenContext, title: str, patient: Patient | None = None) -> None:
        super().__init__(context.container)
        self.context = context
        self.title = title
        self.patient = patient
        self.flow: object = None
        """A strong reference to the flow that opened it. Qt references slots' objects weakly."""
        self._body_layout, self._actions_layout = build_column(), build_row()
        self.footer = wrap_layout(self._actions_layout)
        self.setLayout(
            build_column((self._body_layout, 1), self.footer, spacing=0, margin=theme.MARGIN)
        )
        self.hide()

    def set_body(self, body: QWidget | QLayout) -> None:
        replace_contents(self._body_layout, (body, 1))

    def set_actions(self, *actions: LayoutItem) -> None:
        """Replace the action row. The primary action goes last, on the right."""
        self._actions_layout.setContentsMargins(0, theme.px(theme.SPACING), 0, 0)
        replace_contents(self._actions_layout, *actions)

    def track_unsaved_changes(self) -> None:
        """Set `has_unsaved_changes` on any later change to an existing field or option."""

        def on_edited() -> None:
            self.has_unsaved_changes = True

        for widget in self.findChildren(QWidget):
            if isinstance(widget, QLineEdit | QPlainTextEdit):
                widget.textChanged.connect(on_edited)
            elif isinstance(widget, QAbstractButton):
                widget.toggled.connect(on_edited)

    def on_enter(self) -> None:
        """Called each time the screen becomes visible. Start queries here to avoid stale data."""

    def on_leave(self) -> None:
        """Called when the screen is covered, closed or locked."""

    def submit(self) -> None:
        """Called by Enter in the last text field."""
        hide_keyboard(self)

    def run_job[T](
        self,
        queue: JobQueue,
        task: Callable[[], T],
        on_success: Callable[[T], object],
        topic: Enum | None = None,
    ) -> None:
        """Run `task` on `queue`. Closing, or a newer job with `topic`, discards the result."""
        jobs = self.context.jobs
        future = jobs.submit(queue, task)
        jobs.watch_future(self, future, on_success, self.context.handle_error, topic)

    def run_modal_job[T](
        self,
        message: BusyMessage,
        task: Callable[[], T] | Future[T],
        on_success: Callable[[T], object],
        queue: JobQueue = JobQueue.RECORDS,
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        """Like `run_job`, but block input and show `message` until `task` completes.

        With `on_cancel`, usually `ProgressMessage.cancel`, the overlay has a Cancel button.
        """
        context = self.context

        def on_completed(result: T) -> None:
            context.set_busy(None)
            on_success(result)

        def on_error(error: BaseException) -> None:
            context.set_busy(None)
            context.handle_error(error)

        context.set_busy(message if callable(message) else lambda: message, self, on_cancel)
        future = task if isinstance(task, Future) else context.jobs.submit(queue, task)
        context.jobs.watch_future(self, future, on_completed, on_error)

    def get_text_fields(self) -> list[QWidget]:
        """Return the text fields in reading order."""
        positions: dict[QWidget, QPoint] = {
            widget: widget.mapTo(self, QPoint())
            for widget in self.findChildren(QWidget)
            if isinstance(widget, QLineEdit | QPlainTextEdit)
        }
        return sorted(positions, key=lambda field: (positions[field].y(), positions[field].x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.context.is_busy:
            return
        fields, focused_field = self.get_text_fields(), self.focusWidget()
        # A barcode scanner ends with Enter, which must not submit a screen without text fields.
        if focused_field not in fields:
            return
        if next_field := dict(pairwise(fields)).get(focused_field):
            next_field.setFocus()
            return
        try:
            self.submit()
        except KioskError as error:  # PySide rewrites an exception that leaves an event handler.
            self.context.handle_error(error)
