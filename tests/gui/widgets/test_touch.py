"""Gestures, sent as touch events."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from tests.support.factories import create_photo

from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.widgets.layout import ScrollColumn
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.imaging.photos import read_photo


def send_touches(kiosk, *paths, step_count=8):
    """Each path is one finger's (start, end) in window coordinates."""
    handle, device = kiosk.window.windowHandle(), QTest.createTouchDevice()
    for step in range(step_count + 2):
        touch = QTest.touchEvent(handle, device, False)
        add_point = (
            touch.press if step == 0 else touch.move if step <= step_count else touch.release
        )
        for index, (start, end) in enumerate(paths):
            add_point(index, start + (end - start) * min(step / max(step_count, 1), 1), handle)
        touch.commit()
        QTest.qWait(5)
    kiosk.wait_for_idle()


def send_double_tap(kiosk, position, delay=-1):
    handle = kiosk.window.windowHandle()
    QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, pos=position, delay=delay)


def get_center(kiosk, widget):
    return widget.mapTo(kiosk.window, widget.rect().center())


@pytest.fixture
def photo_view(kiosk):
    screen, view = Screen(kiosk.context, "Photo"), PhotoView(read_photo(create_photo()).pixels)
    screen.set_body(view)
    kiosk.navigator.push(screen)
    kiosk.wait_for_idle()
    return view


def test_drag_scrolls_without_clicking_and_touch_clicks(kiosk):
    start = get_center(kiosk, kiosk.find_visible(ListItem)[2])
    send_touches(kiosk, (start, start - QPoint(0, 120)))
    assert kiosk.screen.patient is None
    (scroll_column,) = kiosk.find_visible(ScrollColumn)
    assert scroll_column.verticalScrollBar().value() > 0
    kiosk.tap("Menu")
    position = get_center(kiosk, kiosk.find_widget("USB drives"))
    send_touches(kiosk, (position, position), step_count=0)
    kiosk.wait_until(lambda: "Eject\n" in kiosk.text)


def test_pinch_and_double_tap_zoom_photo(kiosk, photo_view):
    center, near, far = get_center(kiosk, photo_view), QPoint(30, 0), QPoint(90, 0)
    send_touches(kiosk, (center - near, center - far), (center + near, center + far))
    assert photo_view.zoom > 2
    send_double_tap(kiosk, center)
    assert photo_view.zoom == 1
    send_double_tap(kiosk, center)
    assert photo_view.zoom > 2


def test_touch_marks_ruler_and_double_tap_does_not(kiosk):
    kiosk.reach_result()
    kiosk.tap("More", "Measure")
    view = kiosk.screen.view
    center = get_center(kiosk, view)
    send_touches(kiosk, (center, center), step_count=0)
    assert list(view.marks) == [pytest.approx((0.5, 0.5), abs=0.01)]
    send_double_tap(kiosk, center + QPoint(90, 0))
    assert len(view.marks) == 1
    assert view.zoom > 1


def test_double_tap_does_not_click_button_on_next_screen(kiosk):
    kiosk.tap("Menu", "Administration", "Accounts")
    send_double_tap(kiosk, get_center(kiosk, kiosk.find_widget("Add")), delay=30)
    kiosk.wait_for_idle()
    assert kiosk.screen.title == "New account"
    assert kiosk.message == ""


def test_keyboard_never_covers_focused_field(kiosk):
    kiosk.tap("New patient")
    for field in reversed(kiosk.screen.get_text_fields()):
        kiosk.tap_widget(field)
        assert kiosk.window.keyboard.isVisible()
        assert field.visibleRegion().boundingRect() == field.rect()
        field_rect = QRect(field.mapTo(kiosk.window, QPoint()), field.size())
        assert not field_rect.intersects(kiosk.window.keyboard.geometry())
        kiosk.tap("Hide the keyboard")
