"""A patient's page: the body diagram, the list of lesions and wide photos, and the details."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.authorization import Permission
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import LesionStatus, get_lesion_status, select_latest_capture
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.spot_map import AREA_LABELS, get_area
from dermakiosk.domain.task import list_open_spot_flags
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.i18n import format_date, tr
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.gui.shared.consent import build_consent_warning
from dermakiosk.gui.shared.lesion_map import LesionMap
from dermakiosk.gui.shared.saved_photos import load_thumbnail
from dermakiosk.gui.shared.status_badges import get_lesion_badge, get_task_badge
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import (
    STRETCH,
    Card,
    LayoutItem,
    ScrollColumn,
    build_column,
    build_row,
)
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.labels import (
    CAPTURE_KIND_LABELS,
    CONSENT_LABELS,
    DIAGNOSIS_LABELS,
    RISK_FACTOR_LABELS,
    SEX_LABELS,
    SKIN_TYPE_LABELS,
)
from dermakiosk.presentation.status import format_task_progress

MAX_BADGE_LENGTH = 16
"""A longer translation of a referral's badge would cut off the lesion's side."""


class PatientScreen(ChartScreen):
    lesion_selected = Signal(object)
    capture_selected = Signal(object)
    new_lesion_requested = Signal()
    wide_photo_requested = Signal()
    letter_requested = Signal()
    menu_requested = Signal()

    def __init__(self, context: ScreenContext, patient: Patient) -> None:
        super().__init__(context, "", patient)

    def show_chart(self) -> None:
        chart = self.chart
        self.title = chart.patient.record_number
        items: list[LayoutItem] = [*map(self._build_lesion_item, reversed(chart.lesions))]
        items += [
            self._build_capture_item(capture)
            for capture in reversed(chart.captures)
            if not capture.lesion_id
        ]
        if not items:
            text = tr("No lesions are recorded yet.")
            items.append(Callout(text, theme.NEUTRAL, size=theme.FONT_BODY))
        lesion_list = ScrollColumn(
            build_consent_warning(chart.patient),
            self._build_summary(),
            *items,
            self._build_details(),
        )
        lesion_map = LesionMap(chart.lesions)
        lesion_map.lesion_selected.connect(self.lesion_selected)
        self.set_body(build_row((lesion_map, 2), (lesion_list, 3), spacing=12))
        letter_button = Button(tr("Referral letter"), self.letter_requested.emit, "file-text")
        menu_button = Button(tr("More"), self.menu_requested.emit, "ellipsis")
        can_review = self.context.session.has_permission(Permission.REVIEW)
        letter_button.setEnabled(can_review and bool(chart.visits))
        menu_button.setEnabled(can_review)
        has_visit_today = any(visit.day == self.context.today for visit in chart.visits)
        self.set_actions(
            menu_button,
            letter_button,
            STRETCH,
            Button(tr("Wide photo"), self.wide_photo_requested.emit, "scan"),
            Button(
                tr("Next lesion") if has_visit_today else tr("New lesion"),
                self.new_lesion_requested.emit,
                "plus",
                ButtonStyle.PRIMARY,
            ),
        )

    def _build_summary(self) -> LayoutItem:
        """Return the facts that bear on the risk, which stay above the lesions."""
        patient = self.chart.patient
        age = patient.compute_age(self.context.today)
        skin_type = SKIN_TYPE_LABELS.get(patient.skin_type or 0)
        summary = join_labels(
            None if age is None else tr("Age {age}", age=age),
            patient.sex and tr(SEX_LABELS[patient.sex]),
            skin_type and tr("Skin type {skin_type}", skin_type=skin_type),
        )
        risk_factors = join_labels(
            *(tr(label) for name, label in RISK_FACTOR_LABELS.items() if getattr(patient, name))
        )
        color = theme.CAUTION.foreground_color
        return build_column(
            Label(summary, 16) if summary else None,
            Label(risk_factors, 16, color, bold=True) if risk_factors else None,
            spacing=0,
        )

    def _build_details(self) -> Card:
        patient = self.chart.patient
        values = {
            tr("History"): patient.history,
            tr("Contact"): patient.contact,
            tr("Consent to photos"): patient.consent and tr(CONSENT_LABELS[patient.consent]),
        }
        rows = (
            build_column(build_caption(name), Label(value or "–", 16), spacing=0)
            for name, value in values.items()
        )
        return Card(build_column(*rows))

    def _build_lesion_item(self, lesion: Lesion) -> ListItem:
        status = get_lesion_status(self.chart, lesion.id)
        detail, badge = self._format_status(status), get_lesion_badge(status)
        if status.task and status.task.is_overdue(self.context.today, self.overdue_limits):
            badge = get_task_badge(status.task, is_overdue=True)
        if (
            badge
            and len(badge[0]) > MAX_BADGE_LENGTH
            and status.task
            and status.task.referral_state
        ):
            urgency = tr("Urgent") if status.task.is_high_priority else tr("Routine")
            detail, badge = join_labels(tr("Referral"), detail), (urgency, badge[1])
        select = partial(self.lesion_selected.emit, lesion)
        item = ListItem(format_site(lesion), detail, select, "map-pin", badge)
        return load_thumbnail(self, item, select_latest_capture(self.chart.get_timeline(lesion.id)))

    def _format_status(self, status: LesionStatus) -> str:
        """Return what the badge omits. No later task hides a biopsy that still prevails."""
        task, biopsy = status.task, status.biopsy
        if not task:
            day = biopsy.taken_on if biopsy else status.decision_day or status.last_visit_day
            return format_date(day) if day else ""
        is_task_about_biopsy = biopsy and task.subject_id == biopsy.id
        diagnosis = (
            tr(DIAGNOSIS_LABELS[biopsy.diagnosis]) if biopsy and not is_task_about_biopsy else None
        )
        return join_labels(diagnosis, format_task_progress(task, self.context.today, tr))

    def _build_capture_item(self, capture: Capture) -> ListItem:
        area = get_area(capture)
        title = join_labels(tr(CAPTURE_KIND_LABELS[capture.kind]), area and tr(AREA_LABELS[area]))
        select = partial(self.capture_selected.emit, capture)
        open_count = len(list_open_spot_flags(self.chart, capture.id))
        badge = (
            (tr("Spots to check: {count}", count=open_count), theme.CAUTION) if open_count else None
        )
        item = ListItem(title, format_date(capture.taken_at), select, "image", badge)
        return load_thumbnail(self, item, capture)
