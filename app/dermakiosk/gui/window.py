"""The only window: the header, the visible screen and the keyboard. It locks when idle."""

import gc

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy, QStackedLayout, QWidget

from dermakiosk.clinic import Clinic, Session
from dermakiosk.clinic.preferences import DEFAULT_IDLE_MINUTES
from dermakiosk.gui.admin.clock import ClockFlow
from dermakiosk.gui.admin.health import HealthFlow
from dermakiosk.gui.admin.shutdown import ShutdownFlow
from dermakiosk.gui.auth.flow import AuthFlow
from dermakiosk.gui.core import memory
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dependencies import KioskDependencies
from dermakiosk.gui.core.error_handler import ErrorHandler
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_birth_date
from dermakiosk.gui.core.jobs import JobQueue, JobRunner, JobTopic
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.header import Header
from dermakiosk.gui.widgets.keyboard import Keyboard
from dermakiosk.gui.widgets.keyboard_events import HIDE_KEYBOARD_EVENT, SHOW_KEYBOARD_EVENT
from dermakiosk.gui.widgets.layout import build_column
from dermakiosk.gui.widgets.overlays import Banner, BusyOverlay

MINUTE_MS = 60_000
CLEANUP_DELAY_MS = 300
MAX_CLEANUP_STACK_DEPTH = 2
"""Memory is released between tasks: at sign-in, on the patient list and on a patient's page."""
_ACTIVITY_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress)


class KioskWindow(QWidget):
    """`navigator` is the signed-in account's stack, or the sign-in stack while locked."""

    def __init__(self, clinic: Clinic, dependencies: KioskDependencies, size: QSize) -> None:
        super().__init__()
        self.clinic = clinic
        self.dependencies = dependencies
        self.jobs = JobRunner(self)
        self.current_screen: Screen | None = None
        self._collector = memory.GuiThreadCollector(self)
        self.setWindowTitle("DermaKiosk")
        self.setFixedSize(size)
        self._create_widgets()
        self.idle_timer = QTimer(self, interval=DEFAULT_IDLE_MINUTES * MINUTE_MS)
        self.idle_timer.timeout.connect(self._on_idle_timeout)
        self.cleanup_timer = QTimer(self, interval=CLEANUP_DELAY_MS, singleShot=True)
        self.cleanup_timer.timeout.connect(self.release_memory)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._on_focus_changed)
        self._account_navigators: dict[str, Navigator] = {}
        self.navigator = self._auth_navigator = self._create_navigator()
        self._auth_flow = AuthFlow(
            self.navigator,
            self._on_signed_in,
            open_health_check=HealthFlow(self.navigator).start,
            shut_down=ShutdownFlow(self.navigator, self.has_unsaved_work).start,
        )
        self._auth_flow.start()

    @property
    def context(self) -> ScreenContext:
        return self.navigator.context

    def has_unsaved_work(self) -> bool:
        """Return whether any account, locked or not, has unsaved changes."""
        return any(navigator.has_unsaved_work for navigator in self._account_navigators.values())

    def preload(self) -> None:
        """Import the other screens and load the models while the user types a password."""

        def load() -> None:
            from dermakiosk.gui import flows  # noqa: F401

            self.dependencies.assessor.warm_up()

        # Modules and models are permanent. Freezing them shortens every later collection.
        future = self.jobs.submit(JobQueue.MODELS, load)
        self.jobs.watch_future(self, future, lambda _: gc.freeze(), self.handle_error)

    def release_memory(self) -> None:
        memory.release_memory(self.jobs)

    def handle_error(self, error: BaseException) -> None:
        self.context.handle_error(error)

    def lock(self) -> None:
        """Sign out. Does nothing during a modal job, because its owner must see the outcome."""
        context = self.context
        is_locked = self.navigator is self._auth_navigator
        if context.is_busy or (is_locked and len(self.navigator.screens) == 1):
            return
        if session := context.active_session:
            context.active_session = None
            self.jobs.submit(JobQueue.RECORDS, session.sign_out)
        self.navigator = self._auth_navigator
        self._auth_flow.reset()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)
        self.idle_timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ACTIVITY_EVENTS:
            self.idle_timer.start()
        return False

    def customEvent(self, event: QEvent) -> None:
        if event.type() == SHOW_KEYBOARD_EVENT:
            self._show_keyboard()
        elif event.type() == HIDE_KEYBOARD_EVENT:
            self._hide_keyboard()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.idle_timer.stop()
        self.cleanup_timer.stop()
        if self.current_screen:
            self.current_screen.on_leave()
        self.jobs.shutdown()
        if session := self.context.active_session:
            session.sign_out()
        self._collector.stop()

    def _create_widgets(self) -> None:
        is_demo = bool(self.dependencies.demo_password)
        self.header = Header(self._on_back_tapped, self.lock, is_demo)
        self.keyboard = Keyboard()
        self.keyboard.dismissed.connect(self._hide_keyboard)
        self._container = QWidget()
        self._container.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._screen_layout = QStackedLayout(self._container)
        self.setLayout(build_column(self.header, (self._container, 1), self.keyboard, spacing=0))
        self.banner = Banner(self)
        self._busy_overlay = BusyOverlay(self)

    def _create_navigator(self) -> Navigator:
        context = ScreenContext(self._container, self.clinic, self.dependencies, self.jobs)
        navigator = Navigator(context)
        error_handler = ErrorHandler(navigator, on_clock_error=ClockFlow(navigator).start)
        # The lambda holds the only strong reference to the handler.
        context.error_raised.connect(lambda error: error_handler.handle_error(error))
        context.busy_changed.connect(self._on_busy_changed)
        context.message_posted.connect(self._on_message_posted)
        navigator.stack_changed.connect(self._on_stack_changed)
        return navigator

    def _on_signed_in(self, session: Session, recovery_code: str | None) -> None:
        """`recovery_code` is set only for a newly created clinic."""
        from dermakiosk.gui.flows import MainFlow

        if session.account.id not in self._account_navigators:
            self._account_navigators[session.account.id] = self._create_navigator()
        navigator = self._account_navigators[session.account.id]
        navigator.context.active_session = session
        if not navigator.screens:
            MainFlow(navigator, self.has_unsaved_work).start(recovery_code)
        self.navigator = navigator
        self._auth_navigator.reset_stack()  # This destroys the field that holds the password.
        self._load_idle_timeout()
        ClockFlow(navigator).start_if_unconfirmed()
        navigator.context.show_missed_alert()

    def _load_idle_timeout(self) -> None:
        def on_loaded(minutes: int) -> None:
            self.idle_timer.start(minutes * MINUTE_MS)

        future = self.jobs.submit(
            JobQueue.RECORDS, self.context.session.preferences.get_idle_minutes
        )
        self.jobs.watch_future(self, future, on_loaded, self.context.handle_error, JobTopic.REFRESH)

    def _on_idle_timeout(self) -> None:
        if not (self.current_screen and self.current_screen.inhibits_idle_lock):
            self.lock()

    def _on_back_tapped(self) -> None:
        if self.navigator.top_screen.has_unsaved_changes:
            Flow(self.navigator).confirm_discard(self.navigator.pop)
        else:
            self.navigator.pop()

    def _on_stack_changed(self) -> None:
        screen = self.navigator.top_screen
        if screen is self.current_screen:
            return
        if self.current_screen:
            self.current_screen.on_leave()
        self.current_screen = screen
        self.banner.clear()
        self._hide_keyboard()
        if self._screen_layout.indexOf(screen) < 0:
            self._screen_layout.addWidget(screen)
        self._screen_layout.setCurrentWidget(screen)
        screen.header_changed.connect(self._update_header, Qt.ConnectionType.UniqueConnection)
        self._update_header()
        if not screen.focusWidget():
            next(iter(screen.get_text_fields()), screen).setFocus()
        if screen.opens_keyboard:
            self._show_keyboard()
        if len(self.navigator.screens) <= MAX_CLEANUP_STACK_DEPTH:
            self.cleanup_timer.start()
        if self.context.active_session and len(self.navigator.screens) == 1:
            self._load_idle_timeout()
        screen.on_enter()

    def _update_header(self) -> None:
        if not (screen := self.current_screen):
            return
        if patient := screen.patient:
            self.header.set_title(patient.name, f"  ·  {format_birth_date(patient)}", screen.title)
        else:
            self.header.set_title(screen.title or "DermaKiosk")
        self.header.set_buttons(
            can_go_back=screen.can_go_back and len(self.navigator.screens) > 1,
            can_lock=bool(self.context.active_session),
        )

    def _on_message_posted(self, text: str, severity: theme.Severity) -> None:
        if self.sender() is self.context:
            self.banner.show_message(text, severity)
            self._position_banner()

    def _position_banner(self) -> None:
        """Position it above the action row or the keyboard, clear of the focused field."""
        if not self.banner.isVisible():
            return
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        margin = theme.px(theme.MARGIN)
        area = self._container.geometry().adjusted(margin, margin, -margin, -margin)
        field_rect = QRect()
        if not self.keyboard.isVisible():
            area.adjust(0, 0, 0, -theme.px(theme.TOUCH_TARGET + theme.SPACING))
        elif field := self.focusWidget():
            field_rect = QRect(field.mapTo(self, QPoint()), field.size())
        self.banner.position_within(area, field_rect)

    def _on_busy_changed(self) -> None:
        if get_message := self.context.get_busy_message:
            self.banner.clear()
            self._busy_overlay.start(self.rect(), get_message, self.context.cancel_busy_job)
        else:
            self._busy_overlay.stop()

    def _show_keyboard(self) -> None:
        if self.current_screen and (field := self.focusWidget()):
            self.keyboard.configure_for_field(field)
            self.keyboard.show()
            self.current_screen.footer.hide()
            QTimer.singleShot(0, self, self._scroll_to_focused_field)

    def _hide_keyboard(self) -> None:
        self.keyboard.hide()
        if self.current_screen:
            self.current_screen.footer.show()
        self._position_banner()

    def _on_focus_changed(self, _: QWidget | None, focused_widget: QWidget | None) -> None:
        screen = self.current_screen
        if self.keyboard.isVisible() and screen and focused_widget in screen.get_text_fields():
            self._show_keyboard()

    def _scroll_to_focused_field(self) -> None:
        """Scroll the focused field into the area that remains above the keyboard."""
        field = self.focusWidget()
        if not (self.keyboard.isVisible() and self.current_screen and field):
            return
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for scroll_area in self.current_screen.findChildren(QScrollArea):
            if (page := scroll_area.widget()) and page.isAncestorOf(field):
                center = field.mapTo(page, field.rect().center())
                scroll_area.ensureVisible(0, center.y(), 0, field.height() // 2 + theme.px(24))
        self._position_banner()
