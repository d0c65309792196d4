import json
from pathlib import Path

import pytest
from tests.support.fake_appliance import add_display

from dermakiosk.appliance.display import build_qt_environment, list_display_outputs
from dermakiosk.appliance.settings import BootSettings, DisplayType


@pytest.mark.parametrize(
    ("settings", "disabled_output", "image_rotation", "touch_parameters"),
    [
        (BootSettings(), "HDMI1", "90", "rotate=90"),
        (BootSettings(rotation=270), "HDMI1", "-90", "rotate=270"),
        (BootSettings(rotation=0), "HDMI1", "0", "rotate=0"),
        (BootSettings(display=DisplayType.HDMI), "DSI1", "0", "rotate=0"),
    ],
)
def test_qt_gets_one_output_with_matching_touch_rotation(
    tmp_path, settings, disabled_output, image_rotation, touch_parameters
):
    add_display(tmp_path, "card1-HDMI-A-1", "1920x1080i")
    add_display(tmp_path, "card1-HDMI-A-2", None)
    add_display(tmp_path, "card1-DSI-1", "720x1280")
    outputs = list_display_outputs(settings.display, tmp_path)
    environment = build_qt_environment(settings, outputs, tmp_path)
    assert json.loads(Path(environment["QT_QPA_EGLFS_KMS_CONFIG"]).read_text()) == {
        "device": "/dev/dri/card1",
        "outputs": [{"name": disabled_output, "mode": "off"}],
    }
    assert environment["QT_QPA_EGLFS_ROTATION"] == image_rotation
    assert environment["QT_QPA_EVDEV_TOUCHSCREEN_PARAMETERS"] == touch_parameters
