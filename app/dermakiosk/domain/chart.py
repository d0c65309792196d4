"""A patient's whole record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from dermakiosk.domain.biopsy import Biopsy, is_within_biopsy_window, select_ground_truth_biopsy
from dermakiosk.domain.capture import Capture, CaptureContent
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.domain.errors import NotFoundError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Plan
from dermakiosk.domain.referral import Referral
from dermakiosk.domain.spot_flag import SpotFlag
from dermakiosk.domain.visit import Visit
from dermakiosk.lesion.advice import Advice, CautionReason, advise
from dermakiosk.lesion.answers import SYMPTOMS, Answers


@dataclass(frozen=True, kw_only=True)
class LesionObservation:
    """One lesion at one visit. `answers` and `advice` summarize all of its captures."""

    lesion: Lesion
    visit: Visit
    captures: tuple[Capture, ...]
    plan: Plan | None
    answers: Answers
    advice: Advice
    findings: ClinicalFindings | None = None

    @property
    def step(self) -> int:
        return max(entry.step for entry in (self.plan, self.findings, *self.captures) if entry)


@dataclass(frozen=True, kw_only=True)
class Chart:
    """Each tuple is ordered from the oldest to the newest. A `get_` raises NotFoundError."""

    patient: Patient
    lesions: tuple[Lesion, ...]
    visits: tuple[Visit, ...]
    captures: tuple[Capture, ...]
    plans: tuple[Plan, ...]
    biopsies: tuple[Biopsy, ...]
    clinical_findings: tuple[ClinicalFindings, ...] = ()
    referrals: tuple[Referral, ...] = ()
    spot_flags: tuple[SpotFlag, ...] = ()
    withdrawn_captures: tuple[Capture, ...] = ()
    """These are not in `captures`, so no screen, letter or result uses them."""

    def get_lesion(self, lesion_id: str) -> Lesion:
        return _get_by_id(self.lesions, lesion_id)

    def get_visit(self, visit_id: str) -> Visit:
        return _get_by_id(self.visits, visit_id)

    def get_capture(self, capture_id: str) -> Capture:
        return _get_by_id(self.captures, capture_id)

    def get_referral(self, referral_id: str) -> Referral:
        return _get_by_id(self.referrals, referral_id)

    def get_timeline(self, lesion_id: str) -> list[LesionObservation]:
        """Return one observation for each visit at which the lesion was recorded."""
        lesion = self.get_lesion(lesion_id)
        return list(filter(None, (self._build_observation(lesion, visit) for visit in self.visits)))

    def get_observations(self, visit_id: str) -> list[LesionObservation]:
        """Return one observation for each lesion that was recorded at the visit."""
        visit = self.get_visit(visit_id)
        observations = (self._build_observation(lesion, visit) for lesion in self.lesions)
        return list(filter(None, observations))

    def get_last_step(self, lesion_id: str) -> int:
        """Return the value to pass as `expected_step`, which detects a concurrent save."""
        return max((observation.step for observation in self.get_timeline(lesion_id)), default=0)

    def get_unattached_captures(self, visit_id: str) -> list[Capture]:
        """Return the visit's captures that belong to no lesion, such as wide photos."""
        return [
            capture
            for capture in self.captures
            if capture.visit_id == visit_id and capture.lesion_id is None
        ]

    def get_biopsies(self, lesion_id: str | None) -> list[Biopsy]:
        return [biopsy for biopsy in self.biopsies if biopsy.lesion_id == lesion_id]

    def get_referrals(self, lesion_id: str) -> list[Referral]:
        return [referral for referral in self.referrals if referral.lesion_id == lesion_id]

    def get_active_referral(self, lesion_id: str) -> Referral | None:
        """Return the lesion's latest referral that has no outcome and is not canceled."""
        referrals = reversed(self.get_referrals(lesion_id))
        return next((referral for referral in referrals if referral.is_active), None)

    def find_ground_truth_biopsy(self, lesion_id: str | None, day: date) -> Biopsy | None:
        """Return the biopsy that labels a capture of the lesion taken on `day`."""
        return select_ground_truth_biopsy(
            biopsy
            for biopsy in self.get_biopsies(lesion_id)
            if is_within_biopsy_window(day, biopsy)
        )

    def _build_observation(self, lesion: Lesion, visit: Visit) -> LesionObservation | None:
        key = (lesion.id, visit.id)
        captures = tuple(
            capture for capture in self.captures if (capture.lesion_id, capture.visit_id) == key
        )
        plan = next((plan for plan in self.plans if (plan.lesion_id, plan.visit_id) == key), None)
        findings = next(
            (row for row in self.clinical_findings if (row.lesion_id, row.visit_id) == key), None
        )
        if not (captures or plan or findings):
            return None
        answers, advice = summarize_captures(self.patient, lesion, visit.day, captures, findings)
        return LesionObservation(
            lesion=lesion,
            visit=visit,
            captures=captures,
            plan=plan,
            answers=answers,
            advice=advice,
            findings=findings,
        )


def summarize_captures(
    patient: Patient,
    lesion: Lesion,
    day: date,
    captures: Sequence[CaptureContent],
    findings: ClinicalFindings | None = None,
) -> tuple[Answers, Advice]:
    """Return the combined answers and advice for one lesion's captures at one visit.

    A caution applies if the current record, any capture or the checklist raises it.
    """
    record_answers = get_record_answers(patient, lesion, day)
    answers = _combine_answers(record_answers, *[capture.answers for capture in captures])
    assessments = [assessment for capture in captures for assessment in capture.assessments]
    reasons = [reason for capture in captures for reason in capture.caution_reasons]
    if findings and findings.warrants_review:
        reasons.append(CautionReason.CHECKLIST)
    return answers, advise(assessments, answers, reasons)


def get_record_answers(patient: Patient, lesion: Lesion, day: date) -> Answers:
    """Return the answers that the patient's and the lesion's records supply."""
    return Answers(
        age=patient.compute_age(day),
        region=lesion.region,
        skin_type=patient.skin_type,
        sex=patient.sex,
    )


@lru_cache(maxsize=4096)  # An export combines the same few answers for every visit.
def _combine_answers(*sources: Answers) -> Answers:
    """Return the most cautious value of each answer."""

    def list_values(name: str) -> list[int]:
        return [value for source in sources if (value := getattr(source, name)) is not None]

    return Answers(
        age=min(list_values("age"), default=None),
        region=next((source.region for source in sources if source.region), None),
        skin_type=max(list_values("skin_type"), default=None),
        sex=next((source.sex for source in sources if source.sex), None),
        **{name: any(values) if (values := list_values(name)) else None for name in SYMPTOMS},
    )


def _get_by_id[Entity: (Lesion, Visit, Capture, Referral)](
    entities: Iterable[Entity], entity_id: str
) -> Entity:
    for entity in entities:
        if entity.id == entity_id:
            return entity
    raise NotFoundError
