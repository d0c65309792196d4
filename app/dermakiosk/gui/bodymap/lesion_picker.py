"""Asks whether a spot is a new lesion, or one that the patient's chart already has."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.bodymap import Spot
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import select_latest_capture
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.saved_photos import load_thumbnail
from dermakiosk.gui.widgets.layout import ScrollColumn
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.presentation.formatting import join_labels


class LesionPickerScreen(Screen):
    lesion_selected = Signal(object)
    new_lesion_requested = Signal()

    def __init__(
        self, context: ScreenContext, chart: Chart, spot: Spot, lesions: Sequence[Lesion]
    ) -> None:
        title = join_labels(tr("Spot {number}", number=spot.number), tr("Which lesion is it?"))
        super().__init__(context, title, chart.patient)
        items = [ListItem(tr("New lesion"), "", self.new_lesion_requested.emit, "plus")]
        for lesion in lesions:
            on_selected = partial(self.lesion_selected.emit, lesion)
            item = ListItem(format_site(lesion), "", on_selected, "map-pin")
            capture = select_latest_capture(chart.get_timeline(lesion.id))
            items.append(load_thumbnail(self, item, capture))
        self.set_body(ScrollColumn(*items))
