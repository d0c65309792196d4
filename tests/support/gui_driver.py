"""Drives the kiosk through real input events, finding widgets by their visible labels."""

import math
import time

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget
from shiboken6 import isValid

from dermakiosk.gui.core.dialogs import UnexpectedErrorScreen
from dermakiosk.gui.core.jobs import JobTopic
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets.keyboard import KEYBOARD_PAGES, KeyButton
from dermakiosk.gui.widgets.list_items import ListItem

TIMEOUT_S = 60
LEFT_BUTTON = Qt.MouseButton.LeftButton


class GuiDriver:
    """Labels are given in English, and translated to the kiosk's language."""

    def __init__(self, window):
        self.window = window
        self.tap_count = 0
        self.allow_error_screen = False
        self.wait_for_idle()

    @property
    def screen(self):
        return self.window.current_screen

    @property
    def message(self):
        return self.window.banner.text

    @property
    def text(self):
        """All visible text, including what is scrolled out of view."""
        title = self.window.header.title
        lines = [title.text + title.suffix, title.subtitle]
        lines += [label.text() for label in self.find_visible(QLabel)]
        lines += [button.label for button in self.find_visible(QAbstractButton)]
        lines += [
            f"{item.detail} {item.badge[0] if item.badge else ''}"
            for item in self.find_visible(ListItem)
        ]
        return "\n".join(lines)

    def find_visible(self, widget_type):
        return [widget for widget in self.window.findChildren(widget_type) if widget.isVisible()]

    def find_widget(self, label, widget_type=QAbstractButton, inside=None):
        """Return the first widget named `label` or, failing that, one whose name starts with it."""
        widgets = [
            widget
            for widget in self.find_visible(widget_type)
            if inside is None or inside.isAncestorOf(widget)
        ]
        name = tr(label)
        matches = [widget for widget in widgets if widget.accessibleName() in (name, label)]
        matches += [widget for widget in widgets if widget.accessibleName().startswith(name)]
        assert matches, f"No {name!r} on this screen:\n{self.text}"
        return matches[0]

    def find_list_items(self, text):
        return [item for item in self.find_visible(ListItem) if tr(text) in item.label]

    def find_field(self, name):
        widget = self.find_widget(name, QWidget, inside=self.screen)
        fields = self.screen.get_text_fields()
        return next(field for field in fields if field is widget or widget.isAncestorOf(field))

    def wait_until(self, condition):
        deadline = time.monotonic() + TIMEOUT_S
        while True:
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if condition():
                break
            assert time.monotonic() < deadline, self.text
            time.sleep(0.002)
        for _ in range(3):  # Each pass lays out one level of nested layouts.
            QCoreApplication.processEvents()
        assert self.allow_error_screen or not isinstance(self.screen, UnexpectedErrorScreen)

    def wait_for_idle(self):
        self.wait_until(self._is_idle)
        if not self._is_idle():
            self.wait_for_idle()

    def tap(self, *labels, inside=None):
        for label in labels:
            button = self.find_widget(label, inside=inside)
            self.wait_until(button.isEnabled)
            self.tap_widget(button)

    def tap_widget(self, widget, point=None, wait=True):
        for scroll_area in self.find_visible(QScrollArea):
            if scroll_area.isAncestorOf(widget):
                center = widget.mapTo(scroll_area.widget(), widget.rect().center())
                scroll_area.ensureVisible(0, center.y(), 0, widget.height() // 2)
        position = widget.mapTo(self.window, point or widget.rect().center())
        banner = self.window.banner
        if banner.isVisible() and widget is not banner and banner.geometry().contains(position):
            self.tap_widget(banner, wait=False)
        target = self.window.childAt(position)
        assert target is widget or widget.isAncestorOf(target), (
            f"{widget.accessibleName()} is covered"
        )
        self.tap_count += 1
        QTest.mouseClick(self.window.windowHandle(), LEFT_BUTTON, pos=position)
        if wait:
            self.wait_for_idle()

    def tap_image_point(self, view, x, y):
        """Tap normalized (`x`, `y`) in a `PointSelectionView`, and wait for its `single_tapped`."""
        view.double_tap_timer.setInterval(0)
        self.tap_widget(view, view.map_to_widget(x, y).toPoint())
        self.wait_until(lambda: not (isValid(view) and view.double_tap_timer.isActive()))
        self.wait_for_idle()

    def drag(self, widget, start, end):
        handle = self.window.windowHandle()
        start, end = (widget.mapTo(self.window, QPoint(*point)) for point in (start, end))
        QTest.mousePress(handle, LEFT_BUTTON, pos=start)
        for step in range(1, 9):
            QTest.qWait(4)
            QTest.mouseMove(handle, start + (end - start) * step / 8)
        QTest.mouseRelease(handle, LEFT_BUTTON, pos=end)
        self.wait_for_idle()

    def draw_circle(self, view, x, y, radius):
        """Drag along a circle in the normalized coordinates of `view`'s photo."""
        handle = self.window.windowHandle()
        angles = (step * math.tau / 24 for step in range(24))
        points = (
            view.map_to_widget(x + radius * math.cos(angle), y + radius * math.sin(angle))
            for angle in angles
        )
        positions = [view.mapTo(self.window, point.toPoint()) for point in points]
        QTest.mousePress(handle, LEFT_BUTTON, pos=positions[0])
        for position in positions[1:]:
            QTest.mouseMove(handle, position)
        QTest.mouseRelease(handle, LEFT_BUTTON, pos=positions[-1])
        self.wait_for_idle()

    def scroll_to_bottom(self):
        scroll_bar = self.find_visible(QScrollArea)[-1].verticalScrollBar()
        scroll_bar.setValue(scroll_bar.maximum())

    def type_text(self, field_name, text):
        """Tap a field, then each character's key on the on-screen keyboard."""
        self.tap_widget(self.find_field(field_name))
        for character in text:
            self._tap_key(character)

    def fill_fields(self, values):
        """Replace the fields' text through hardware key events, which is faster than tapping."""
        for name, text in values.items():
            field = self.find_field(name)
            field.setFocus()
            field.selectAll()
            self.send_keys(text)

    def send_keys(self, text):
        """Type as a USB keyboard or a barcode scanner does. A newline is Enter."""
        control_keys = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}
        for character in text:
            QTest.sendKeyEvent(
                QTest.KeyAction.Click,
                self.window.focusWidget(),
                control_keys.get(character, Qt.Key.Key_unknown),
                character.strip("\n\t"),
                Qt.KeyboardModifier.NoModifier,
            )
        self.wait_for_idle()

    def _is_idle(self):
        return all(job.topic is JobTopic.CAMERA for job in self.window.jobs.pending_jobs.values())

    def _tap_key(self, character):
        def get_keys():
            return {key.label: key for key in self.find_visible(KeyButton)}

        if character not in get_keys() and character.swapcase() not in get_keys():
            page_name = next(
                name for name, rows in KEYBOARD_PAGES.items() if character.lower() in "".join(rows)
            )
            self.tap_widget(get_keys()[page_name])
        if character not in get_keys():
            self.tap("Shift")
        self.tap_widget(get_keys()[character])
