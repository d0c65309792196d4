"""How one feature package opens another without importing it."""

from collections.abc import Callable
from typing import Protocol

from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.screen import Screen


class Routes(Protocol):
    """Implemented by `gui.flows.KioskRoutes`. A flow ends by popping to its `return_screen`."""

    def open_lesion(self, return_screen: Screen, patient: Patient, lesion: Lesion) -> None: ...

    def open_capture(self, chart: Chart, capture: Capture) -> None: ...

    def open_spot(self, chart: Chart, capture: Capture, spot_number: int) -> None: ...

    def move_capture(self, capture_screen: Screen, capture: Capture) -> None: ...

    def examine_new_lesion(self, return_screen: Screen, chart: Chart) -> None: ...

    def examine_lesion(
        self,
        return_screen: Screen,
        chart: Chart,
        lesion: Lesion,
        after_save: Callable[[], object] | None = None,
        starts_at_drive: bool = False,
    ) -> None:
        """`after_save` runs on the worker thread, in the job that saves the examination."""

    def decide_lesion(self, return_screen: Screen, chart: Chart, lesion: Lesion) -> None: ...

    def take_wide_photo(
        self, return_screen: Screen, chart: Chart, photo_data: bytes | None = None
    ) -> None: ...

    def start_thermal_test(self, return_screen: Screen, chart: Chart, lesion: Lesion) -> None: ...

    def open_audit_trail(self, patient: Patient) -> None: ...
