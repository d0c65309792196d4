import importlib
import pkgutil
import subprocess
import sys
from functools import cache

import pytest
from tests.support.gallery import DISPLAY_SIZES, TOUR_MODULE_NAMES, iterate_screens
from tests.support.layout_checks import find_layout_errors

from dermakiosk import gui
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.widgets.labels import Label


@cache
def run_tours(module_name, size, language):
    """Return the layout errors by screenshot name, and the classes of the screens shown."""
    errors, screen_classes = {}, set()
    for name, window in iterate_screens(module_name, DISPLAY_SIZES[size], language):
        screen_classes.update(type(window.current_screen).__mro__)
        if screen_errors := find_layout_errors(window):
            errors[name] = screen_errors
    return errors, screen_classes


def find_subclasses(base_class):
    for subclass in base_class.__subclasses__():
        yield subclass
        yield from find_subclasses(subclass)


@pytest.mark.parametrize(
    ("size", "language"), [("800x480", "es"), ("800x480", "pt"), ("1280x720", "en")]
)
@pytest.mark.parametrize("module_name", TOUR_MODULE_NAMES)
def test_layout(module_name, size, language):
    errors, _ = run_tours(module_name, size, language)
    assert errors == {}


def test_gallery_shows_every_screen_class():
    for module_info in pkgutil.walk_packages(gui.__path__, f"{gui.__name__}."):
        importlib.import_module(module_info.name)
    missing_classes = set(find_subclasses(Screen))
    for module_name in TOUR_MODULE_NAMES:
        missing_classes -= run_tours(module_name, "1280x720", "en")[1]
    assert missing_classes == set()


@pytest.mark.parametrize("expected_error", ["is only 60×30", "is truncated", "is clipped"])
def test_layout_check_reports_small_and_clipped_widgets(kiosk, expected_error):
    kiosk.tap("Menu", "Change my password")
    kiosk.find_widget("Save").setFixedSize(60, 30)
    kiosk.find_visible(Label)[-1].setFixedSize(20, 12)
    kiosk.wait_for_idle()
    assert expected_error in "".join(find_layout_errors(kiosk.window))


def test_sign_in_screen_imports_no_large_library():
    script = "import sys, dermakiosk.gui.application; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"cv2", "numpy", "openpyxl", "PIL", "pydicom"} & set(modules) == set()
