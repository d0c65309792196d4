import math

from dermakiosk.gui.thermal.findings import ThermalFindingsScreen


def tour_thermal_test(kiosk):
    kiosk.thermal.is_plugged_in = False
    kiosk.tap("Ana", "1.", "More")
    yield "lesion-menu"
    kiosk.tap("Thermal test")
    kiosk.wait_until(lambda: "InfiRay" in kiosk.text)
    yield "thermal-no-camera"
    kiosk.thermal.is_plugged_in = True
    kiosk.wait_until(kiosk.find_widget("Continue").isEnabled)
    yield "thermal-prepare"
    kiosk.tap("Continue", "Take photo")
    yield "thermal-outline"
    kiosk.tap("Continue")
    kiosk.wait_until(kiosk.find_widget("Start cooling").isEnabled)
    yield "thermal-align"
    kiosk.tap_image_point(kiosk.screen.photo_view, 0.28, 0.2)
    kiosk.tap_image_point(kiosk.screen.thermal_view, 0.35, 0.29)
    yield "thermal-taps"
    kiosk.thermal.pause_at_s = 35.5
    kiosk.tap("Clear the taps", "Start cooling")
    kiosk.wait_until(lambda: "25 s" in kiosk.text)
    yield "thermal-cooling"
    kiosk.thermal.pause_at_s = 110.5
    kiosk.wait_until(lambda: "40 s" in kiosk.text)
    yield "thermal-recording"
    kiosk.thermal.pause_at_s = math.inf
    kiosk.wait_until(lambda: isinstance(kiosk.screen, ThermalFindingsScreen))
    yield "thermal-findings"
    kiosk.tap("Save")
    kiosk.tap_widget(kiosk.find_list_items("Thermography")[0])
    kiosk.scroll_to_bottom()
    yield "thermal-saved"


TOURS = (tour_thermal_test,)
