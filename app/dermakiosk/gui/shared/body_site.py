"""Selects a lesion's site on the body diagram."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.lesion_map import LesionMap
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup
from dermakiosk.gui.widgets.labels import build_caption, build_heading
from dermakiosk.gui.widgets.layout import (
    STRETCH,
    build_column,
    build_row,
    replace_contents,
    wrap_layout,
)
from dermakiosk.lesion.answers import Region
from dermakiosk.presentation.labels import REGION_LABELS

FRONT_VIEW, BACK_VIEW = "front", "back"
# A fingertip covers several small regions, some of which raise a caution, so all are offered.
ADJACENT_REGIONS = (
    (Region.SCALP, Region.FACE, Region.NOSE, Region.EAR, Region.LIP, Region.NECK, Region.MUCOSA),
    (Region.CHEST, Region.ABDOMEN, Region.BACK, Region.NECK, Region.ARM),
    (Region.ARM, Region.FOREARM, Region.HAND, Region.PALM, Region.NAIL),
    (Region.GROIN, Region.BUTTOCK, Region.THIGH, Region.MUCOSA),
    (Region.THIGH, Region.SHIN, Region.FOOT, Region.SOLE, Region.NAIL),
)
LATERALITY_BY_IS_LEFT = {True: Laterality.LEFT, False: Laterality.RIGHT, None: None}


class BodySiteScreen(Screen):
    site_selected = Signal(object)
    """The lesion, with its new site."""
    drive_requested = Signal(object)
    """Like `site_selected`, when the photo is on a USB drive."""

    def __init__(
        self,
        context: ScreenContext,
        chart: Chart,
        lesion: Lesion,
        verb: str,
        offers_drive: bool = False,
    ) -> None:
        super().__init__(context, tr("Site on the body"), chart.patient)
        self._lesion = lesion
        other_lesions = [other for other in chart.lesions if other.id != lesion.id]
        lesion_map = LesionMap(other_lesions, edited_lesion=lesion)
        self.body = lesion_map.diagram
        self.body.tapped.connect(self._on_body_tapped)
        self._heading = build_heading(tr("Tap where the lesion is."))
        self._region_options = build_column()
        buttons = build_row((Button(verb, self.submit, "check", ButtonStyle.PRIMARY), 1))
        if offers_drive and chart.patient.can_be_photographed:
            buttons.insertWidget(0, Button(tr("From a USB drive"), self._request_drive, "usb"), 1)
        self._buttons = wrap_layout(buttons)
        self._buttons.setEnabled(False)
        side_panel = build_column(self._heading, self._region_options, STRETCH, self._buttons)
        self.set_body(build_row((lesion_map, 3), (side_panel, 2), spacing=12))
        self._show_region_options()

    def submit(self) -> None:
        self.site_selected.emit(self._lesion)

    def _request_drive(self) -> None:
        self.drive_requested.emit(self._lesion)

    def _on_body_tapped(self) -> None:
        if pin := self.body.pin:
            self._lesion = replace(
                self._lesion,
                region=pin.region,
                side=LATERALITY_BY_IS_LEFT[pin.is_on_left],
                view=BACK_VIEW if pin.is_back else FRONT_VIEW,
                x=pin.x,
                y=pin.y,
            )
            self._show_region_options()

    def _show_region_options(self) -> None:
        if not (selected_region := self._lesion.region):
            return
        regions = next(group for group in ADJACENT_REGIONS if selected_region in group)
        labels = {region: tr(REGION_LABELS[region]) for region in regions}
        options = OptionGroup(labels, selected_region, column_count=2)
        options.changed.connect(partial(self._on_region_changed, options))
        hint = build_caption(tr("Correct the part if needed."))
        replace_contents(self._region_options, hint, options)
        self._on_region_changed(options)

    def _on_region_changed(self, options: OptionGroup[Region]) -> None:
        self._lesion = replace(self._lesion, region=options.value)
        self._heading.setText(format_site(self._lesion))
        self._buttons.setEnabled(True)
