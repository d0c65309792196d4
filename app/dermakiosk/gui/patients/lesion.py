"""A lesion's page: its latest photo and status, beside its timeline."""

from datetime import date
from functools import partial
from operator import itemgetter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from dermakiosk.clinic.authorization import Permission
from dermakiosk.domain.biopsy import Biopsy
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.chart import LesionObservation
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import (
    get_lesion_status,
    get_photo_type,
    select_latest_capture,
    select_representative_capture,
)
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.referral import Referral
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_plan, format_site
from dermakiosk.gui.i18n import format_date, tr
from dermakiosk.gui.shared.advice_widgets import build_value_row
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.gui.shared.findings_summary import build_findings_rows
from dermakiosk.gui.shared.lesion_map import LesionMap
from dermakiosk.gui.shared.saved_photos import load_saved_photo, load_thumbnail
from dermakiosk.gui.shared.status_badges import get_lesion_badge, get_task_badge
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import PointSelectionView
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
    DIAGNOSIS_LABELS,
    PHOTO_TYPE_LABELS,
    REFERRAL_STATE_LABELS,
    SHORT_HEADLINE_LABELS,
    URGENCY_LABELS,
)
from dermakiosk.presentation.status import format_task_progress


class LesionScreen(ChartScreen):
    capture_selected = Signal(object)
    referral_selected = Signal(object)
    biopsy_selected = Signal(object)
    """The biopsy to correct, or None to enter a new one."""
    comparison_requested = Signal(object)
    """The observations that have a close-up, oldest first."""
    decision_requested = Signal()
    photo_requested = Signal(bool)
    """Whether the photo is on a USB drive."""
    menu_requested = Signal()

    def __init__(self, context: ScreenContext, patient: Patient, lesion: Lesion) -> None:
        super().__init__(context, format_site(lesion), patient)
        self.lesion = lesion
        self._can_review = context.session.has_permission(Permission.REVIEW)

    def show_chart(self) -> None:
        self.lesion = self.chart.get_lesion(self.lesion.id)
        self.title = format_site(self.lesion)
        timeline = self.chart.get_timeline(self.lesion.id)
        summary, history = self._build_summary(timeline), self._build_history(timeline)
        self.set_body(build_row((summary, 1), (history, 1), spacing=12))
        photographed = list(filter(select_representative_capture, timeline))
        compare_button = Button(
            tr("Compare"), partial(self.comparison_requested.emit, photographed), "columns-2"
        )
        compare_button.setEnabled(len(photographed) > 1)
        review_buttons = (
            (
                Button(tr("Biopsy"), partial(self.biopsy_selected.emit, None), "microscope"),
                Button(tr("Decide"), self.decision_requested.emit, "stethoscope"),
            )
            if self._can_review
            else ()
        )
        request_photo = self.photo_requested.emit
        self.set_actions(
            Button(tr("More"), self.menu_requested.emit, "ellipsis", icon_only=True),
            compare_button,
            *review_buttons,
            STRETCH,
            Button(tr("From a USB drive"), partial(request_photo, True), "usb", icon_only=True),
            Button(tr("New photo"), partial(request_photo, False), "camera", ButtonStyle.PRIMARY),
        )

    def _build_summary(self, timeline: list[LesionObservation]) -> QLayout:
        """Return the latest photo, or the body diagram without one, above the lesion's status."""
        callout = self._build_status_callout()
        if not (capture := select_latest_capture(timeline)):
            return build_column((LesionMap([self.lesion]), 1), callout)
        view = PointSelectionView()
        view.single_tapped.connect(lambda *_: self.capture_selected.emit(capture))
        load_saved_photo(self, view, capture)
        return build_column((view, 1), callout)

    def _build_status_callout(self) -> Callout | None:
        status, today = get_lesion_status(self.chart, self.lesion.id), self.context.today
        if task := status.task:
            text, severity = get_task_badge(task, task.is_overdue(today, self.overdue_limits))
            return Callout(join_labels(text, format_task_progress(task, today, tr)), severity)
        badge = get_lesion_badge(status)
        return Callout(*badge) if badge else None

    def _build_history(self, timeline: list[LesionObservation]) -> ScrollColumn:
        """The newest day comes first. Within a day: the result, the referral, then the visit."""
        events: list[tuple[date, list[LayoutItem]]] = [
            (observation.visit.day, self._build_visit_items(observation))
            for observation in timeline
        ]
        events += [
            (referral.opened_on, [self._build_referral_item(referral)])
            for referral in self.chart.get_referrals(self.lesion.id)
        ]
        events += [
            (biopsy.taken_on, [self._build_biopsy_item(biopsy)])
            for biopsy in self.chart.get_biopsies(self.lesion.id)
        ]
        events.sort(key=itemgetter(0))
        items: list[LayoutItem] = []
        previous_day = None
        for day, event_items in reversed(events):
            if day != previous_day:
                items.append(Label(format_date(day), theme.FONT_SMALL, bold=True))
            items += event_items
            previous_day = day
        withdrawn = [c for c in self.chart.withdrawn_captures if c.lesion_id == self.lesion.id]
        if withdrawn:
            items.append(build_caption(tr("Withdrawn photos: {count}.", count=len(withdrawn))))
        return ScrollColumn(*items)

    def _build_visit_items(self, observation: LesionObservation) -> list[LayoutItem]:
        representative = select_representative_capture(observation)
        captures = sorted(observation.captures, key=lambda capture: capture is not representative)
        items: list[LayoutItem] = [*map(self._build_capture_item, captures)]
        rows: list[LayoutItem] = []
        if plan := observation.plan:
            rows.append(Label(format_plan(plan), theme.FONT_SMALL, bold=True))
            texts = (plan.discharge_reason, plan.notes)
            rows += [Label(text, theme.FONT_SMALL) for text in texts if text]
            rows.append(build_caption(plan.clinician))
        rows += build_findings_rows(observation.findings)
        if label := SHORT_HEADLINE_LABELS.get(observation.advice.headline):
            rows.append(build_value_row(tr("The kiosk's suggestion"), tr(label)))
        return [*items, Card(*rows, margin=10) if rows else None]

    def _build_capture_item(self, capture: Capture) -> ListItem:
        title = tr(CAPTURE_KIND_LABELS[capture.kind])
        if capture.kind is CaptureKind.CLOSE_UP:
            title = tr(PHOTO_TYPE_LABELS[get_photo_type(capture)])
        select = partial(self.capture_selected.emit, capture)
        return load_thumbnail(self, ListItem(title, capture.clinician, select, "image"), capture)

    def _build_referral_item(self, referral: Referral) -> ListItem:
        select = partial(self.referral_selected.emit, referral) if self._can_review else None
        state = tr(REFERRAL_STATE_LABELS[referral.state])
        return ListItem(tr(URGENCY_LABELS[referral.urgency]), state, select, "send")

    def _build_biopsy_item(self, biopsy: Biopsy) -> ListItem:
        select = partial(self.biopsy_selected.emit, biopsy) if self._can_review else None
        detail = tr("Patient not told") if biopsy.needs_disclosure else ""
        if biopsy.told_on:
            detail = tr("Patient told on {date}", date=format_date(biopsy.told_on))
        return ListItem(tr(DIAGNOSIS_LABELS[biopsy.diagnosis]), detail, select, "microscope")
