"""The result of a new or a saved photo: the photo, the advice with its reasons, and the actions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout

from dermakiosk.clinic.draft_capture import DraftCapture
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination.assessment_view import AssessmentView
from dermakiosk.gui.examination.result_widgets import DiagnosisList, build_advice_card
from dermakiosk.gui.examination.risk_scale import build_risk_card
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.advice_widgets import build_value_row
from dermakiosk.gui.shared.comparison import format_growth
from dermakiosk.gui.shared.findings_summary import build_findings_rows
from dermakiosk.gui.shared.shape_values import format_diameter
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import (
    Card,
    LayoutItem,
    ScrollColumn,
    build_column,
    build_row,
    replace_contents,
)
from dermakiosk.lesion.advice import Advice, Headline
from dermakiosk.lesion.assessment import RetakeReason
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.labels import PHOTO_TYPE_LABELS

# With these stretch factors, the photo's view covers half of either display.
PHOTO_STRETCH, SIDE_PANEL_STRETCH = 63, 37


@dataclass(frozen=True, kw_only=True)
class ResultContent:
    """`advice` and `findings` are the lesion's in the visit; `capture` is the displayed photo."""

    title: str
    patient: Patient
    advice: Advice
    findings: ClinicalFindings | None
    capture: DraftCapture
    photo_index: int
    photo_count: int
    is_follow_up: bool
    warnings: Sequence[str] = ()
    footnote: str = ""


class ResultScreen(Screen):
    """It is empty until `show_content`. Without `can_review`, it offers no decision."""

    entered = Signal()
    exited = Signal()
    photo_index_selected = Signal(int)
    full_screen_requested = Signal()
    retake_requested = Signal()
    another_photo_requested = Signal()
    mapping_requested = Signal()
    second_opinion_requested = Signal()
    menu_requested = Signal()
    save_requested = Signal()
    decision_requested = Signal()

    def __init__(
        self, context: ScreenContext, patient: Patient, *, is_saved: bool, can_review: bool
    ) -> None:
        super().__init__(context, "", patient)
        self._is_saved, self._can_review = is_saved, can_review
        self.view = AssessmentView()
        self.view.single_tapped.connect(self.full_screen_requested)
        self._details, self._buttons, self._pager = ScrollColumn(), build_column(), build_row()
        overlay = QGridLayout(self.view)
        overlay.setContentsMargins(*[theme.px(4)] * 4)
        full_screen_button = Button(
            tr("Full screen"), self.full_screen_requested.emit, "maximize", icon_only=True
        )
        alignment = Qt.AlignmentFlag
        overlay.addWidget(full_screen_button, 0, 1, alignment.AlignRight | alignment.AlignBottom)
        overlay.addLayout(self._pager, 0, 0, alignment.AlignLeft | alignment.AlignBottom)
        side_panel = build_column((self._details, 1), self._buttons)
        self.set_body(build_row((self.view, PHOTO_STRETCH), (side_panel, SIDE_PANEL_STRETCH)))

    def on_enter(self) -> None:
        self.entered.emit()

    def on_leave(self) -> None:
        self.exited.emit()

    def show_content(self, content: ResultContent) -> None:
        capture = content.capture
        photo_type = capture.photo_type and tr(PHOTO_TYPE_LABELS[capture.photo_type])
        self.title, self.patient = join_labels(content.title, photo_type), content.patient
        self.view.set_pixels(capture.photo.pixels)
        self.view.set_assessment(capture.assessment)
        replace_contents(self._pager, self._build_next_photo_button(content))
        self._details.set_items(
            build_advice_card(content.advice, capture.assessment),
            self._build_other_lesion_alert(capture),
            *(Callout(warning, theme.CAUTION) for warning in content.warnings),
            *self._build_rejection_items(content),
            *self._build_growth_items(content),
            *self._build_prediction_items(capture),
            self._build_measurement_card(content),
            build_caption(content.footnote) if content.footnote else None,
        )
        replace_contents(self._buttons, *self._build_button_rows(content))
        self.header_changed.emit()

    def _build_next_photo_button(self, content: ResultContent) -> Button | None:
        if content.photo_count < 2:
            return None
        number, count = content.photo_index + 1, content.photo_count
        text = tr("Photo {number} of {count}", number=number, count=count)
        return Button(text, partial(self.photo_index_selected.emit, number % count), "images")

    def _build_other_lesion_alert(self, capture: DraftCapture) -> Callout | None:
        candidates = capture.assessment.other_candidates if capture.assessment else ()
        if not any(candidate.refer for candidate in candidates):
            return None
        text = tr("The lesion dotted in yellow is also referred. Examine it as a new lesion.")
        return Callout(text, theme.ALERT)

    def _build_rejection_items(self, content: ResultContent) -> list[LayoutItem]:
        reason = content.capture.assessment.retake if content.capture.assessment else None
        items: list[LayoutItem] = []
        if reason and not self._is_saved:
            is_only_result = content.advice.headline is Headline.RETAKE
            style = ButtonStyle.PRIMARY if is_only_result else ButtonStyle.PLAIN
            items.append(Button(tr("Retake"), self.retake_requested.emit, "rotate-ccw", style))
        if reason is RetakeReason.WIDE_PHOTO:
            items.append(Button(tr("Map its spots"), self.mapping_requested.emit, "scan"))
        if reason is RetakeReason.NO_LESION:
            items.append(
                Button(tr("Mark the lesion"), self.full_screen_requested.emit, "crosshair")
            )
        if not content.capture.is_assessable and not self._is_saved:
            items.append(build_caption(tr("You can still save this photo and refer.")))
        return items

    def _build_prediction_items(self, capture: DraftCapture) -> list[LayoutItem]:
        assessment = capture.assessment
        if not (assessment and assessment.probabilities):
            return []
        items: list[LayoutItem] = [
            build_risk_card(assessment),
            DiagnosisList(assessment.probabilities),
        ]
        if assessment.other_candidates:
            text = tr("This result is for the lesion with the solid outline only.")
            items.append(build_caption(text))
        return items

    def _build_growth_items(self, content: ResultContent) -> list[LayoutItem]:
        if not content.is_follow_up:
            return []
        growth = content.capture.growth
        text, severity = format_growth(growth) if growth else (tr("Growth was not measured."), None)
        return [Callout(text, severity or theme.NEUTRAL)]

    def _build_measurement_card(self, content: ResultContent) -> Card | None:
        capture, rows = content.capture, build_findings_rows(content.findings)
        if capture.mm_per_px and capture.assessment and capture.assessment.shape:
            diameter = format_diameter(capture.assessment.shape, capture.mm_per_px)
            rows.insert(0, build_value_row(tr("Diameter"), diameter))
        return Card(*rows, margin=8) if rows else None

    def _build_button_rows(self, content: ResultContent) -> list[LayoutItem]:
        assessment = content.capture.assessment
        hascc_button = Button(
            tr("Second opinion"),
            self.second_opinion_requested.emit,
            "sliders-horizontal",
            icon_only=True,
        )
        hascc_button.setEnabled(
            content.capture.is_assessable
            and assessment is not None
            and assessment.kind is ImageKind.DERMOSCOPY
            and self._can_review
        )
        menu_button = Button(tr("More"), self.menu_requested.emit, "ellipsis", icon_only=True)
        needs_retake = content.advice.headline is Headline.RETAKE and not self._is_saved
        style = ButtonStyle.PLAIN if needs_retake else ButtonStyle.PRIMARY
        decide_button = Button(tr("Decide"), self.decision_requested.emit, "stethoscope", style)
        decide_button.setEnabled(self._can_review)
        if self._is_saved:
            return [build_row(hascc_button, menu_button, (decide_button, 1))]
        add_button = Button(tr("Add another photo"), self.another_photo_requested.emit, "camera")
        tool_row = build_row((add_button, 1), hascc_button, menu_button)
        if not self._can_review:
            return [
                tool_row,
                Button(tr("Save for review"), self.save_requested.emit, "check", style),
            ]
        save_button = Button(tr("Save without a decision"), self.save_requested.emit)
        return [tool_row, build_row((save_button, 1), (decide_button, 1))]
