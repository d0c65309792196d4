"""Asks which area a wide photo shows, which determines its baseline."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.bodymap.mapping import list_baseline_candidates
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.spot_map import AREA_LABELS, BodyArea
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_date, tr
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import ScrollColumn, build_grid
from dermakiosk.gui.widgets.list_items import ListItem


class BodyAreaScreen(Screen):
    area_selected = Signal(object)

    def __init__(self, context: ScreenContext, chart: Chart) -> None:
        super().__init__(context, tr("Which area will the wide photo show?"), chart.patient)
        items = (self._build_area_item(chart, area) for area in BodyArea)
        hint = tr("Fill the picture with bare skin, in even light. Repeat the pose at each visit.")
        self.set_body(ScrollColumn(build_grid(items, 2), build_caption(hint)))

    def _build_area_item(self, chart: Chart, area: BodyArea) -> ListItem:
        detail, icon = "", "camera"
        if candidates := list_baseline_candidates(chart, area, self.context.today):
            detail = tr("Compare with {date}", date=format_date(candidates[0].taken_at))
            icon = "images"
        return ListItem(tr(AREA_LABELS[area]), detail, partial(self.area_selected.emit, area), icon)
