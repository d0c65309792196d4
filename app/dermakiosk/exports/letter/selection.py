"""Selects what a letter or a handout covers: each lesion's decision, findings and photos."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from dermakiosk.domain.capture import Capture, CaptureKind, PhotoType
from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.consent import DataUse, is_use_permitted
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import (
    get_lesion_status,
    get_photo_type,
    select_baseline_capture,
)
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.domain.referral import Referral, ReferralState
from dermakiosk.domain.visit import Visit

_DECISION_ORDER = (Decision.URGENT, Decision.ROUTINE, Decision.WATCH, None, Decision.DISCHARGE)


@dataclass(frozen=True, kw_only=True)
class LesionCase:
    """`decision` is the one in force, and `plan` the latest that has a decision.

    `referral` is the active one. `has_outcome` is set if the last decision was a referral, and it
    has ended in a result. `timeline` is not empty.
    """

    lesion: Lesion
    timeline: Sequence[LesionObservation]
    plan: Plan
    decision: Decision | None
    referral: Referral | None
    has_outcome: bool

    @property
    def examination(self) -> LesionObservation:
        """The latest observation with findings since the decision, else with a capture."""
        for observation in reversed(self.timeline):
            if observation.findings:
                return observation
            if observation.plan == self.plan:
                break
        return max(reversed(self.timeline), key=lambda item: bool(item.captures or item.findings))

    @property
    def photographed_observation(self) -> LesionObservation:
        """The latest observation with a photo, or else the latest one."""
        return max(reversed(self.timeline), key=lambda item: bool(list_close_ups(item)))

    @property
    def clinician(self) -> str | None:
        """The name of the clinician who made the decision in force."""
        if self.referral:
            return self.referral.clinician
        return self.plan.clinician if self.decision else None

    @property
    def appointment_on(self) -> date | None:
        is_booked = self.referral and self.referral.state is ReferralState.BOOKED
        return self.referral.appointment_on if self.referral and is_booked else None


def build_cases(chart: Chart, lesion_ids: Sequence[str]) -> list[LesionCase]:
    """Return a case for each lesion that has been examined, the most urgent first."""
    cases = filter(None, (_build_case(chart, lesion_id) for lesion_id in lesion_ids))
    return sorted(
        cases, key=lambda case: (_DECISION_ORDER.index(case.decision), case.lesion.number)
    )


def list_visit_lesion_ids(chart: Chart, visit: Visit | None) -> list[str]:
    """Return the lesions of `visit`, or without one those of the latest visit that has any."""
    for candidate in [visit] if visit else reversed(chart.visits):
        if observations := chart.get_observations(candidate.id):
            return [observation.lesion.id for observation in observations]
    return []


def list_referred_lesion_ids(chart: Chart, visit: Visit | None) -> list[str]:
    """Return the lesions with an active referral, limited to those of `visit` if there is one."""
    lesion_ids = (
        list_visit_lesion_ids(chart, visit) if visit else [lesion.id for lesion in chart.lesions]
    )
    return [lesion_id for lesion_id in lesion_ids if chart.get_active_referral(lesion_id)]


def can_include_photos(chart: Chart) -> bool:
    return is_use_permitted(chart.patient.consent, DataUse.LETTER_PHOTOS)


def list_close_ups(observation: LesionObservation) -> list[Capture]:
    return [capture for capture in observation.captures if capture.kind is CaptureKind.CLOSE_UP]


def select_photos(case: LesionCase) -> list[tuple[Capture | None, Capture]]:
    """Return (baseline, photo) for each photo type. The photo is the last one that suggests
    referral, else the last assessable one, else the last."""
    observation, pairs = case.photographed_observation, []
    for photo_type in PhotoType:
        photos = [
            photo for photo in list_close_ups(observation) if get_photo_type(photo) is photo_type
        ]
        if photos:
            photo = max(reversed(photos), key=_get_photo_priority)
            baseline = select_baseline_capture(case.timeline, observation.visit.day, photo_type)
            pairs.append((baseline, photo))
    return pairs


def select_enclosures(chart: Chart, cases: Sequence[LesionCase]) -> list[Capture]:
    """Return the cases' thermal tests, and the wide photos of the same visits.

    Without a case, return the wide photos of the latest visit that has any.
    """
    observations = [
        observation
        for case in cases
        for observation in case.timeline
        if observation.visit.day >= case.photographed_observation.visit.day
    ]
    captures = [capture for observation in observations for capture in observation.captures]
    visits = [observation.visit for observation in observations]
    if not cases:
        visits = [visit for visit in chart.visits if chart.get_unattached_captures(visit.id)][-1:]
    for visit in dict.fromkeys(visits):
        captures += chart.get_unattached_captures(visit.id)
    return [
        capture
        for capture in captures
        if capture.kind is not CaptureKind.CLOSE_UP and capture.findings
    ]


def _build_case(chart: Chart, lesion_id: str) -> LesionCase | None:
    if not (timeline := chart.get_timeline(lesion_id)):
        return None
    decision, has_outcome = get_lesion_status(chart, lesion_id).decision, False
    if referral := chart.get_active_referral(lesion_id):
        decision = Decision(referral.urgency)
    elif decision and decision.is_referral:
        last_referrals = chart.get_referrals(lesion_id)[-1:]
        decision, has_outcome = None, any(closed.outcome for closed in last_referrals)
    plans = (observation.plan for observation in reversed(timeline))
    return LesionCase(
        lesion=chart.get_lesion(lesion_id),
        timeline=timeline,
        plan=next((plan for plan in plans if plan and plan.decision), Plan()),
        decision=decision,
        referral=referral,
        has_outcome=has_outcome,
    )


def _get_photo_priority(photo: Capture) -> tuple[bool, bool]:
    return bool(photo.suggests_referral), photo.suggests_referral is not None
