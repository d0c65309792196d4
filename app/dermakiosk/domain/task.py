"""Derives a chart's open tasks. Only a named clinician's decision or outcome closes one.

Each capture, plan, finding, referral and biopsy takes its lesion's next step, so whether one
follows another never depends on the clock.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import partial

from dermakiosk.bodymap.spots import Change
from dermakiosk.domain.biopsy import SERIOUS_DIAGNOSES, Diagnosis, Margins
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.chart import Chart, get_record_answers
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.overdue import Deadline, OverdueLimits, OverdueRule
from dermakiosk.domain.plan import is_follow_up_too_late
from dermakiosk.domain.referral import Referral, ReferralState, Urgency
from dermakiosk.domain.spot_flag import SpotFlag
from dermakiosk.lesion.advice import find_caution_reasons

TASK_RULES_VERSION = 2
"""Increase it when `derive_tasks` changes, so that each store derives its tasks again."""


class TaskKind(StrEnum):
    """In order of precedence among tasks of equal priority."""

    UNTOLD_RESULT = "untold_result"
    INCOMPLETE_MARGINS = "incomplete_margins"
    REFERRAL = "referral"
    REVIEW = "review"
    SPOT = "spot"
    FOLLOW_UP = "follow_up"


@dataclass(frozen=True, kw_only=True)
class Task:
    kind: TaskKind
    patient_id: str
    day: date
    """The day of the biopsy, referral or photo, or on which the follow-up is due."""
    lesion_id: str | None = None
    """None for a spot."""
    subject_id: str | None = None
    """The id of the biopsy, the referral or the spot's wide photo."""
    is_high_priority: bool = False
    """A serious result, incomplete margins, an urgent referral or an undecided "Refer"."""
    diagnosis: Diagnosis | None = None
    referral_state: ReferralState | None = None
    spot_number: int | None = None
    spot_change: Change | None = None
    overdue_rule: OverdueRule | None = None
    overdue_start_day: date | None = None

    def is_overdue(self, today: date, limits: OverdueLimits) -> bool:
        if self.overdue_rule is None or self.overdue_start_day is None:
            return False
        return Deadline(self.overdue_rule, self.overdue_start_day).has_passed(today, limits)


def get_task_rank(task: Task) -> tuple[bool, int, date]:
    """Return a sort key that puts the most pressing task first."""
    return not task.is_high_priority, list(TaskKind).index(task.kind), task.day


def derive_tasks(chart: Chart) -> list[Task]:
    """Return every open task, including follow-ups that are not yet due."""
    tasks = [task for lesion in chart.lesions for task in derive_lesion_tasks(chart, lesion)]
    for flag in list_open_spot_flags(chart):
        tasks.append(
            Task(
                kind=TaskKind.SPOT,
                patient_id=chart.patient.id,
                day=chart.get_visit(chart.get_capture(flag.capture_id).visit_id).day,
                subject_id=flag.capture_id,
                spot_number=flag.spot_number,
                spot_change=flag.change,
            )
        )
    return tasks


def derive_lesion_tasks(chart: Chart, lesion: Lesion) -> Iterator[Task]:
    history = _LesionHistory(chart, lesion)
    yield from history.derive_result_tasks()
    yield from history.derive_referral_tasks()
    yield from history.derive_review_task()
    yield from history.derive_follow_up_task()


def list_open_spot_flags(chart: Chart, capture_id: str | None = None) -> list[SpotFlag]:
    """Return the flags, of one wide photo or of all, that have no close-up and no dismissal."""
    return [
        flag
        for flag in chart.spot_flags
        if capture_id in (None, flag.capture_id)
        and not flag.dismissed_on
        and not _is_spot_examined(chart, flag)
    ]


def find_task_referral(chart: Chart, task: Task) -> Referral | None:
    """Return the referral that `task` tracks, or whose outcome the patient has to be told."""
    for referral in chart.referrals:
        outcome_id = referral.outcome.id if referral.outcome else None
        is_outcome = task.kind is TaskKind.UNTOLD_RESULT and task.subject_id == outcome_id
        if is_outcome or task.subject_id == referral.id:
            return referral
    return None


class _LesionHistory:
    def __init__(self, chart: Chart, lesion: Lesion) -> None:
        self._chart, self._lesion = chart, lesion
        self._visit_days = {visit.id: visit.day for visit in chart.visits}
        self._plans = [plan for plan in chart.plans if plan.lesion_id == lesion.id]
        self._biopsies = chart.get_biopsies(lesion.id)
        self._decision_step = max((plan.step for plan in self._plans if plan.decision), default=0)
        self._create_task = partial(Task, patient_id=chart.patient.id, lesion_id=lesion.id)

    def derive_result_tasks(self) -> Iterator[Task]:
        """Incomplete margins stay open until a later decision or a later excision's result."""
        for biopsy in self._biopsies:
            create_task = partial(
                self._create_task,
                day=biopsy.taken_on,
                subject_id=biopsy.id,
                diagnosis=biopsy.diagnosis,
            )
            if biopsy.needs_disclosure:
                is_serious = biopsy.diagnosis in SERIOUS_DIAGNOSES
                yield create_task(kind=TaskKind.UNTOLD_RESULT, is_high_priority=is_serious)
            if biopsy.margins is Margins.INCOMPLETE and self._decision_step < biopsy.margins_step:
                is_reexcised = any(
                    other.taken_on > biopsy.taken_on and other.margins for other in self._biopsies
                )
                if not is_reexcised:
                    yield create_task(kind=TaskKind.INCOMPLETE_MARGINS, is_high_priority=True)

    def derive_referral_tasks(self) -> Iterator[Task]:
        for referral in self._chart.get_referrals(self._lesion.id):
            if deadline := referral.deadline:
                yield self._create_task(
                    kind=TaskKind.REFERRAL,
                    day=referral.opened_on,
                    subject_id=referral.id,
                    is_high_priority=referral.urgency is Urgency.URGENT,
                    referral_state=referral.state,
                    overdue_rule=deadline.rule,
                    overdue_start_day=deadline.start_day,
                )

    def derive_review_task(self) -> Iterator[Task]:
        """One task covers all captures and findings that no decision or result follows."""
        captures = [
            capture
            for capture in (*self._chart.captures, *self._chart.withdrawn_captures)
            if capture.lesion_id == self._lesion.id
            and self._is_undecided(capture.visit_id, capture.step)
            and self._needs_review(capture)
        ]
        visit_ids = [capture.visit_id for capture in captures] + [
            findings.visit_id
            for findings in self._chart.clinical_findings
            if findings.lesion_id == self._lesion.id
            and self._is_undecided(findings.visit_id, findings.step)
        ]
        if visit_ids:
            yield self._create_task(
                kind=TaskKind.REVIEW,
                day=min(self._visit_days[visit_id] for visit_id in visit_ids),
                is_high_priority=any(capture.suggests_referral for capture in captures),
            )

    def derive_follow_up_task(self) -> Iterator[Task]:
        """One task has the earliest follow-up date that no decision follows."""
        due_days = []
        for plan in self._plans:
            if plan.follow_up and plan.follow_up_step >= self._decision_step:
                visit_day = self._visit_days[plan.visit_id]
                # Format 1 accepted any year. Such a date is due at once, so that it is corrected.
                is_mistyped = is_follow_up_too_late(plan.follow_up, visit_day)
                due_days.append(visit_day if is_mistyped else plan.follow_up)
        if due_days:
            yield self._create_task(
                kind=TaskKind.FOLLOW_UP,
                day=min(due_days),
                overdue_rule=OverdueRule.MISSED_FOLLOW_UP,
                overdue_start_day=min(due_days),
            )

    def _is_undecided(self, visit_id: str, step: int) -> bool:
        day = self._visit_days[visit_id]
        return step > self._decision_step and not any(
            biopsy.follows(day, step) for biopsy in self._biopsies
        )

    def _needs_review(self, capture: Capture) -> bool:
        """A close-up that format 1 cleared needs review only if the record raises a caution."""
        if capture.needs_review or capture.kind is not CaptureKind.CLOSE_UP:
            return capture.needs_review
        day = self._visit_days[capture.visit_id]
        return bool(
            find_caution_reasons(get_record_answers(self._chart.patient, self._lesion, day))
        )


def _is_spot_examined(chart: Chart, flag: SpotFlag) -> bool:
    """True if the spot's lesion has a close-up or a decision since the wide photo's day.

    A close-up without a decision has a review task of its own.
    """
    wide_photo = chart.get_capture(flag.capture_id)
    links = wide_photo.findings.links if wide_photo.findings else {}
    if not (lesion_id := links.get(str(flag.spot_number))):
        return False
    wide_photo_day = chart.get_visit(wide_photo.visit_id).day
    visit_ids = [
        plan.visit_id for plan in chart.plans if plan.lesion_id == lesion_id and plan.decision
    ]
    visit_ids += [
        capture.visit_id
        for capture in chart.captures
        if capture.lesion_id == lesion_id and capture.kind is CaptureKind.CLOSE_UP
    ]
    return any(chart.get_visit(visit_id).day >= wide_photo_day for visit_id in visit_ids)
