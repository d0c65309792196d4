from PySide6.QtCore import QPoint, QRect

from dermakiosk.demo.clinic import ADMINISTRATOR_NAME, CLINICIAN_NAME
from dermakiosk.gui.auth.sign_in import SignInScreen


def test_idle_lock_retains_unsaved_work_for_its_owner(kiosk):
    kiosk.tap("New patient")
    kiosk.fill_fields({"Name": "Bo Lind"})
    kiosk.window.idle_timer.timeout.emit()
    kiosk.wait_for_idle()
    assert isinstance(kiosk.screen, SignInScreen)
    kiosk.sign_in(CLINICIAN_NAME)
    kiosk.tap("Menu")
    assert "Administration" not in kiosk.text
    kiosk.tap("Shut down")
    assert "A colleague has unsaved work" in kiosk.text
    kiosk.tap("Cancel", "Lock")
    kiosk.sign_in(ADMINISTRATOR_NAME)
    assert kiosk.find_field("Name").text() == "Bo Lind"


def test_lock_hides_patient_data(kiosk):
    kiosk.tap("José", "Lock")
    assert "José" not in kiosk.text


def test_idle_timeout_is_configurable(kiosk):
    kiosk.tap("Menu", "Administration", "Screen lock", "2 min", "Save")
    assert kiosk.window.idle_timer.interval() == 120_000


def test_banner_does_not_move_or_cover_the_actions(kiosk):
    kiosk.tap("Menu", "Date and time")
    widgets = kiosk.find_field("Hour"), kiosk.find_widget("Set the clock")
    expected_rects = [get_window_rect(kiosk, widget) for widget in widgets]
    kiosk.tap("Set the clock")
    banner = kiosk.window.banner
    assert banner.isVisible()
    assert [get_window_rect(kiosk, widget) for widget in widgets] == expected_rects
    assert not banner.geometry().intersects(expected_rects[1])
    kiosk.tap_widget(banner)
    assert not banner.isVisible()


def test_banner_does_not_cover_focused_field(kiosk):
    kiosk.tap("Menu", "Date and time", "Set the clock")
    field = kiosk.find_field("Hour")
    kiosk.tap_widget(field)
    banner = kiosk.window.banner
    assert banner.isVisible()
    assert not banner.geometry().intersects(get_window_rect(kiosk, field))
    assert not banner.geometry().intersects(kiosk.window.keyboard.geometry())


def get_window_rect(kiosk, widget):
    return QRect(widget.mapTo(kiosk.window, QPoint()), widget.size())
