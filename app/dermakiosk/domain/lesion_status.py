"""Which photo, result, decision and biopsy represent a lesion."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from dermakiosk.domain.biopsy import SERIOUS_DIAGNOSES, Biopsy
from dermakiosk.domain.capture import Capture, CaptureKind, PhotoType
from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.plan import Decision
from dermakiosk.domain.referral import ReferralState
from dermakiosk.domain.task import Task, TaskKind, derive_lesion_tasks, get_task_rank
from dermakiosk.lesion.advice import Headline
from dermakiosk.lesion.classes import ImageKind


@dataclass(frozen=True, kw_only=True)
class LesionStatus:
    last_visit_day: date | None
    headline: Headline | None
    """From the latest visit that has a close-up or a "Refer"."""
    biopsy: Biopsy | None
    """None if there is none, or if a later visit supersedes it."""
    is_referred_since_biopsy: bool
    decision: Decision | None
    """None if there is none, or if a later assessment supersedes it."""
    decision_day: date | None
    referral_state: ReferralState | None
    """That of the latest referral."""
    task: Task | None
    """The most pressing open task."""


def get_lesion_status(chart: Chart, lesion_id: str) -> LesionStatus:
    timeline = chart.get_timeline(lesion_id)
    headlines = [
        observation.advice.headline
        for observation in timeline
        if select_representative_capture(observation)
        or observation.advice.headline is Headline.REFER
    ]
    biopsy = max(reversed(chart.get_biopsies(lesion_id)), key=get_biopsy_priority, default=None)
    headlines_since_biopsy = [
        observation.advice.headline
        for observation in timeline
        if biopsy and observation.visit.day > biopsy.taken_on
    ]
    if biopsy and headlines_since_biopsy and not any(get_biopsy_priority(biopsy)):
        biopsy = None
    decision, decision_day = _find_current_decision(timeline)
    referrals = chart.get_referrals(lesion_id)
    tasks = derive_lesion_tasks(chart, chart.get_lesion(lesion_id))
    return LesionStatus(
        last_visit_day=timeline[-1].visit.day if timeline else None,
        headline=headlines[-1] if headlines else None,
        biopsy=biopsy,
        is_referred_since_biopsy=bool(biopsy) and Headline.REFER in headlines_since_biopsy,
        decision=decision,
        decision_day=decision_day,
        referral_state=referrals[-1].state if referrals else None,
        task=min(tasks, key=get_task_rank, default=None),
    )


def is_discharge_reason_required(chart: Chart, lesion_id: str) -> bool:
    """True if a discharge would overrule an active referral or a "Refer" that has no outcome."""
    if all(lesion.id != lesion_id for lesion in chart.lesions):
        return False
    status = get_lesion_status(chart, lesion_id)
    is_refer_current = status.is_referred_since_biopsy if status.biopsy else True
    return (is_refer_current and status.headline is Headline.REFER) or any(
        task.kind is TaskKind.REFERRAL or (task.kind is TaskKind.REVIEW and task.is_high_priority)
        for task in derive_lesion_tasks(chart, chart.get_lesion(lesion_id))
    )


def get_biopsy_priority(biopsy: Biopsy) -> tuple[bool, bool]:
    """Return a sort key: undisclosed serious results rank highest, then malignant ones."""
    is_serious = biopsy.diagnosis in SERIOUS_DIAGNOSES
    return is_serious and biopsy.needs_disclosure, bool(biopsy.diagnosis.is_malignant)


def select_representative_capture(observation: LesionObservation) -> Capture | None:
    """Return the last close-up that says "Refer", else the last assessable one, else the last."""

    def get_priority(capture: Capture) -> tuple[bool, bool]:
        assessment = capture.get_assessment()
        return bool(assessment and assessment.refer), bool(assessment and not assessment.retake)

    close_ups = [
        capture for capture in observation.captures if capture.kind is CaptureKind.CLOSE_UP
    ]
    return max(reversed(close_ups), key=get_priority, default=None)


def select_latest_capture(timeline: Sequence[LesionObservation]) -> Capture | None:
    """Return the representative capture of the latest visit that has one."""
    return next(filter(None, map(select_representative_capture, reversed(timeline))), None)


def get_photo_type(capture: Capture) -> PhotoType:
    """Return the type that the clinician chose, or else the one that the assessment implies."""
    if capture.photo_type:
        return capture.photo_type
    assessment = capture.get_assessment()
    is_dermoscopy = assessment is not None and assessment.kind is ImageKind.DERMOSCOPY
    return PhotoType.DERMOSCOPY if is_dermoscopy else PhotoType.CLOSE_UP


def select_baseline_capture(
    timeline: Sequence[LesionObservation], day: date, photo_type: PhotoType
) -> Capture | None:
    """Return the latest photo of `photo_type` from before `day`, preferring an assessable one."""
    candidates = [
        capture
        for observation in timeline
        if observation.visit.day < day
        for capture in observation.captures
        if capture.kind is CaptureKind.CLOSE_UP and get_photo_type(capture) is photo_type
    ]
    return max(
        reversed(candidates),
        key=lambda capture: capture.suggests_referral is not None,
        default=None,
    )


def _find_current_decision(
    timeline: Sequence[LesionObservation],
) -> tuple[Decision | None, date | None]:
    """A later assessment supersedes "watch" and "discharge", but never a referral."""
    last_assessment_step = max(
        (
            capture.step
            for observation in timeline
            for capture in observation.captures
            if capture.assessments
        ),
        default=0,
    )
    for observation in reversed(timeline):
        if (plan := observation.plan) and plan.decision:
            if plan.step > last_assessment_step or plan.decision.is_referral:
                return plan.decision, observation.visit.day
            break
    return None, None
