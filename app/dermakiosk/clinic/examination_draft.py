"""The photos, answers and findings of one lesion, until they are saved."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from dermakiosk.clinic.draft_capture import DraftCapture, assess_capture
from dermakiosk.clinic.visits import VisitService
from dermakiosk.domain.chart import Chart, LesionObservation, summarize_captures
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import is_discharge_reason_required
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Plan
from dermakiosk.lesion.advice import Advice, Headline
from dermakiosk.lesion.answers import SYMPTOMS, Answers
from dermakiosk.lesion.assessor import Assessor


@dataclass(kw_only=True)
class ExaminationDraft:
    """`chart` is the saved state as it was last displayed. It lacks `lesion` if that is new."""

    chart: Chart
    lesion: Lesion
    day: date
    answers: Answers = field(default_factory=Answers)
    captures: list[DraftCapture] = field(default_factory=list)
    edited_findings: ClinicalFindings | None = None
    initial_step: int = 0

    @classmethod
    def from_chart(cls, chart: Chart, lesion: Lesion, day: date) -> Self:
        """The symptoms start unanswered, unless they were answered for `lesion` on `day`."""
        patient, draft = chart.patient, cls(chart=chart, lesion=lesion, day=day)
        draft.refresh_from_chart(chart, day)
        draft.initial_step = draft.expected_step
        saved_answers = draft.saved_observation.answers if draft.saved_observation else Answers()
        draft.answers = Answers(
            age=patient.compute_age(day),
            sex=patient.sex,
            region=lesion.region,
            skin_type=patient.skin_type,
            **{name: getattr(saved_answers, name) for name in SYMPTOMS},
        )
        return draft

    @property
    def patient(self) -> Patient:
        return self.chart.patient

    @property
    def timeline(self) -> list[LesionObservation]:
        return self.chart.get_timeline(self.lesion.id) if self._is_lesion_saved else []

    @property
    def expected_step(self) -> int:
        return self.chart.get_last_step(self.lesion.id) if self._is_lesion_saved else 0

    @property
    def saved_observation(self) -> LesionObservation | None:
        """What is already saved for the lesion on `day`."""
        return next((entry for entry in self.timeline if entry.visit.day == self.day), None)

    @property
    def concurrent_observations(self) -> list[LesionObservation]:
        """The observations that were saved or changed since the draft was created."""
        return [entry for entry in self.timeline if entry.step > self.initial_step]

    @property
    def findings(self) -> ClinicalFindings | None:
        saved = self.saved_observation
        return self.edited_findings or (saved.findings if saved else None)

    @property
    def advice(self) -> Advice:
        """The advice that the chart will give after the save, with the saved captures of `day`."""
        saved_captures = self.saved_observation.captures if self.saved_observation else ()
        captures = [*saved_captures, *(capture.to_new_capture() for capture in self.captures)]
        return summarize_captures(self.patient, self.lesion, self.day, captures, self.findings)[1]

    @property
    def requires_discharge_reason(self) -> bool:
        return self.advice.headline is Headline.REFER or (
            self._is_lesion_saved and is_discharge_reason_required(self.chart, self.lesion.id)
        )

    @property
    def _is_lesion_saved(self) -> bool:
        return self.lesion in self.chart.lesions

    def refresh_from_chart(self, chart: Chart, day: date) -> None:
        """Adopt what another account saved, corrected or merged while the kiosk was locked."""
        saved = (lesion for lesion in chart.lesions if lesion.id == self.lesion.id)
        self.chart, self.lesion, self.day = chart, next(saved, self.lesion), day

    def put_capture(self, capture: DraftCapture) -> None:
        """Replace the capture that has the same id, or append `capture`."""
        self.captures = [
            *({entry.id: entry for entry in self.captures} | {capture.id: capture}).values()
        ]

    def remove_capture(self, capture: DraftCapture) -> None:
        self.captures = [entry for entry in self.captures if entry.id != capture.id]

    def apply_answers(self, answers: Answers, assessor: Assessor) -> None:
        """Reassess the captures with `answers`. One that is referred stays as it is."""
        self.answers = answers
        self.captures = [
            capture
            if capture.is_referred
            else assess_capture(replace(capture, answers=answers), assessor)
            for capture in self.captures
        ]

    def save(self, visits: VisitService, plan: Plan | None) -> None:
        captures = [capture.to_new_capture() for capture in self.captures]
        visits.save_captures(
            self.patient.id, captures, self.lesion, plan, self.expected_step, self.edited_findings
        )
