"""The base class of the screens that display one saved capture of a lesion."""

from PySide6.QtCore import Signal

from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_datetime, tr
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.presentation.formatting import join_labels


class SavedCaptureScreen(Screen):
    """`advice` covers all captures of the lesion in the visit. Subclasses place `move_button`."""

    move_requested = Signal()

    def __init__(self, context: ScreenContext, chart: Chart, capture: Capture) -> None:
        observation = next(
            observation
            for observation in chart.get_observations(capture.visit_id)
            if capture in observation.captures
        )
        title = join_labels(format_site(observation.lesion), format_datetime(capture.taken_at))
        super().__init__(context, title, chart.patient)
        self.advice = observation.advice
        self.move_button = Button(tr("Wrong patient or lesion?"), self.move_requested.emit, "move")
