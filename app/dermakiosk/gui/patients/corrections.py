"""The screens that move a misfiled capture and erase a patient."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.corrections import ErasureReport
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import select_latest_capture
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.audit_entries import build_audit_card
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.gui.shared.saved_photos import load_thumbnail
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, ToggleButton
from dermakiosk.gui.widgets.labels import Callout, Label
from dermakiosk.gui.widgets.layout import STRETCH, ScrollColumn
from dermakiosk.gui.widgets.list_items import ListItem

MAX_LISTED_COPY_COUNT = 30


class MoveTargetScreen(ChartScreen):
    target_selected = Signal(object, object)
    """The patient, and the lesion; None means a new lesion, or none for a wide photo."""

    def __init__(self, context: ScreenContext, patient: Patient, capture: Capture) -> None:
        title = (
            tr("Which lesion does the photo show?")
            if capture.lesion_id
            else tr("Whose photo is it?")
        )
        super().__init__(context, title, patient)
        self._capture = capture

    def show_chart(self) -> None:
        select_patient = partial(self.target_selected.emit, self.chart.patient, None)
        if not self._capture.lesion_id:
            self.set_body(ScrollColumn(ListItem(tr("This patient's"), "", select_patient, "user")))
            return
        lesions = [lesion for lesion in self.chart.lesions if lesion.id != self._capture.lesion_id]
        new_lesion_item = ListItem(tr("New lesion"), tr("At the same site"), select_patient, "plus")
        self.set_body(ScrollColumn(new_lesion_item, *map(self._build_lesion_item, lesions)))

    def _build_lesion_item(self, lesion: Lesion) -> ListItem:
        select = partial(self.target_selected.emit, self.chart.patient, lesion)
        item = ListItem(format_site(lesion), "", select, "map-pin")
        return load_thumbnail(self, item, select_latest_capture(self.chart.get_timeline(lesion.id)))


class ErasePatientScreen(Screen):
    erasure_confirmed = Signal()
    canceled = Signal()

    def __init__(self, context: ScreenContext, chart: Chart) -> None:
        super().__init__(context, tr("Erase this patient"), chart.patient)
        warning = Callout(
            tr("The record, its photos and its rows in the spreadsheet are erased for good."),
            theme.ALERT,
            tr(
                "Visits: {visits}. Photos and recordings: {photos}.",
                visits=len(chart.visits),
                photos=len(chart.captures) + len(chart.withdrawn_captures),
            ),
            size=theme.FONT_HEADING,
        )
        erase_button = Button(
            tr("Erase"), self.erasure_confirmed.emit, "trash-2", ButtonStyle.DANGER
        )
        erase_button.setEnabled(False)
        acknowledgement = ToggleButton(tr("I understand that this cannot be undone"))
        acknowledgement.toggled.connect(erase_button.setEnabled)
        self.set_body(ScrollColumn(warning, acknowledgement))
        self.set_actions(Button(tr("Cancel"), self.canceled.emit), STRETCH, erase_button)


class ErasureReportScreen(Screen):
    """Lists the copies that an erasure could not reach."""

    dismissed = Signal()

    def __init__(self, context: ScreenContext, report: ErasureReport) -> None:
        super().__init__(context, tr("Erased"))
        lines = []
        if report.has_pending_workbooks:
            lines.append(
                tr("The spreadsheet's drive is not plugged in. It catches up when it is back.")
            )
        if count := report.archived_photo_count:
            lines.append(tr("Photos that the image archive still holds: {count}.", count=count))
        if count := len(report.copies):
            lines.append(tr("Exports and backups that may still hold them: {count}.", count=count))
        headline = tr("The patient is erased from this kiosk.")
        self.set_body(
            ScrollColumn(
                Callout(headline, theme.SUCCESS, size=theme.FONT_HEADING),
                *map(Label, lines),
                *map(build_audit_card, reversed(report.copies[-MAX_LISTED_COPY_COUNT:])),
            )
        )
        self.set_actions(
            STRETCH, Button(tr("Done"), self.dismissed.emit, "check", ButtonStyle.PRIMARY)
        )
