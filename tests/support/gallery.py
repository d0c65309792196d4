"""Runs the tours in tests/gui/tours, which together show every screen.

A tour is a generator that taps through the kiosk, and yields a name for each screenshot. A tour
module lists its tours in `TOURS`. It may set `KIOSK_OPTIONS`, which go to `launch_kiosk`, and
`SIGN_IN = False`.
"""

import importlib
import tempfile
from pathlib import Path

from tests.support.kiosk_harness import launch_kiosk

from dermakiosk.gui.widgets import theme

DISPLAY_SIZES = {"800x480": theme.SMALL_DISPLAY, "1280x720": theme.LARGE_DISPLAY}
TOUR_MODULE_NAMES = sorted(
    path.stem for path in Path(__file__).parents[1].glob("gui/tours/[a-z]*.py")
)


def capture_screen(kiosk, name, *labels):
    """Tap `labels`, yield `name`, and go back."""
    kiosk.tap(*labels)
    yield name
    kiosk.tap("Go back")


def iterate_screens(module_name, size, language, real_models=False):
    """Yield each screenshot's name, with the window that shows it."""
    module = importlib.import_module(f"tests.gui.tours.{module_name}")
    options = {"real_models": real_models, "marked_as_demo": True}
    options |= getattr(module, "KIOSK_OPTIONS", {})
    with (
        tempfile.TemporaryDirectory() as directory,
        launch_kiosk(Path(directory), size, language, **options) as kiosk,
    ):
        if getattr(module, "SIGN_IN", True):
            kiosk.sign_in()
        for tour in module.TOURS:
            for name in tour(kiosk):
                kiosk.wait_for_idle()
                yield name, kiosk.window
            kiosk.go_home()
