"""A kiosk on a demo clinic, with devices that a test can disconnect and a scripted assessor."""

import sys
import threading
import traceback
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication
from tests.support.fake_thermal_camera import FakeThermalCamera
from tests.support.gui_driver import GuiDriver
from tests.support.scripted_assessor import ScriptedAssessor

from dermakiosk import gui
from dermakiosk.bodymap import Mapper
from dermakiosk.demo.clinic import (
    ADMINISTRATOR_NAME,
    DEMO_PASSWORD,
    create_empty_demo,
    populate_demo,
)
from dermakiosk.devices.cameras import CameraError
from dermakiosk.gui.core.dependencies import KioskDependencies, load_assessor
from dermakiosk.gui.i18n import set_language
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.gui.window import KioskWindow
from dermakiosk.records.store import Store

# The default offscreen display is narrower than LARGE_DISPLAY, and Qt drops taps beyond its edge.
OFFSCREEN_PLATFORM = f"offscreen:configfile={Path(__file__).with_name('offscreen_display.json')}"
CHEST_PIN = BodyPin(False, 0.4, 0.25)
GUI_DIRECTORY = str(Path(gui.__file__).parent)


class KioskHarness(GuiDriver):
    def __init__(self, demo, create_assessor, size, marked_as_demo, appliance):
        self.demo = demo
        self.drives = [demo.drive]
        self.is_camera_connected = True
        self.thermal = FakeThermalCamera(demo)
        self.blocking_calls = []
        dependencies = KioskDependencies(
            create_assessor=create_assessor,
            open_camera=self._open_camera,
            open_overview_camera=demo.cameras.open_overview_camera,
            open_thermal_camera=self.thermal.open,
            list_drives=self.record_blocking_calls(lambda: list(self.drives)),
            system=demo.system,
            appliance=appliance,
            demo_password=DEMO_PASSWORD if marked_as_demo else None,
        )
        self.assessor = dependencies.assessor
        window = KioskWindow(demo.clinic, dependencies, size)
        window.show()
        window.activateWindow()
        super().__init__(window)

    @property
    def context(self):
        return self.window.context

    @property
    def navigator(self):
        return self.window.navigator

    @property
    def session(self):
        return self.context.session

    def sign_in(self, name=ADMINISTRATOR_NAME, password=DEMO_PASSWORD):
        self.tap(name)
        self.fill_fields({"Password": password + "\n"})

    def load_chart(self, name):
        patients = self.session.patients
        return patients.open_chart(patients.search_patients(name)[0].id)

    def tap_body(self, pin):
        self.tap_widget(self.screen.body, self.screen.body.map_to_widget(pin).toPoint())

    def start_lesion(self, patient, pin=CHEST_PIN):
        self.tap(patient, "New lesion")
        self.tap_body(pin)
        self.tap("Continue")

    def reach_result(self, patient="José"):
        self.start_lesion(patient)
        self.tap("Take photo", "Assess")

    def start_thermal_test(self, patient="Ana", lesion="1."):
        """Navigate to the thermal test's outline screen."""
        self.tap(patient, lesion, "More", "Thermal test", "Continue", "Take photo")

    def go_home(self):
        self.navigator.go_home()
        self.wait_for_idle()

    def record_blocking_calls(self, function):
        """Wrap `function` to append to `blocking_calls` when GUI code calls it on its thread."""

        @wraps(function)
        def wrapper(*arguments, **options):
            if threading.current_thread() is threading.main_thread():
                callers = [
                    f"{frame.f_code.co_filename}:{line_number}"
                    for frame, line_number in traceback.walk_stack(sys._getframe())
                    if frame.f_code.co_filename.startswith(GUI_DIRECTORY)
                ]
                self.blocking_calls += callers[:1]
            return function(*arguments, **options)

        return wrapper

    def _open_camera(self):
        if not self.is_camera_connected:
            raise CameraError("camera.not_found", "No camera was found.")
        return self.demo.cameras.close_up


@contextmanager
def launch_kiosk(
    directory,
    size=theme.SMALL_DISPLAY,
    language="en",
    *,
    real_models=False,
    populated=True,
    marked_as_demo=False,
    wide_photo=False,
    appliance=None,
):
    """Yield a `KioskHarness`, and fail if the GUI thread opened a transaction or listed drives."""
    theme.apply_theme(QApplication.instance(), size)
    set_language(language)
    demo, scripted_assessor = create_empty_demo(directory), ScriptedAssessor()
    create_assessor = load_assessor if real_models else lambda _: scripted_assessor
    with demo.clinic:
        demo.clinic.set_language(language)
        if populated:
            populate_demo(demo, create_assessor(None), Mapper.load() if wide_photo else None)
        kiosk = KioskHarness(demo, create_assessor, size, marked_as_demo, appliance)
        try:
            with ExitStack() as patches:
                for name in ("read_transaction", "write_transaction"):
                    wrapper = kiosk.record_blocking_calls(getattr(Store, name))
                    patches.enter_context(patch.object(Store, name, wrapper))
                patches.enter_context(
                    patch("sys.excepthook", lambda _, error, __: kiosk.window.handle_error(error))
                )
                yield kiosk
        finally:
            kiosk.window.close()
            kiosk.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            set_language("en")
    assert not kiosk.blocking_calls, f"I/O on the GUI thread: {set(kiosk.blocking_calls)}"
