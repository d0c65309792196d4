"""Open tasks, materialized so that the worklist need not read any chart.

Whatever changes a chart calls `refresh_tasks` in the same transaction.
"""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.overdue import OverdueLimits, OverdueRule
from dermakiosk.domain.referral import ReferralState
from dermakiosk.domain.task import TASK_RULES_VERSION, Task, derive_tasks
from dermakiosk.domain.worklist import FOLLOW_UP_NOTICE, TASK_SECTIONS, TaskCounts, WorklistSection
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.settings import get_setting, set_setting
from dermakiosk.records.row_mapping import select_rows, upsert_row
from dermakiosk.records.store import Db, use_bulk_cache

_RULES_SETTING = "task_rules"


def refresh_tasks(db: Db, patient_id: str) -> None:
    db.execute("DELETE FROM tasks WHERE patient_id = ?", (patient_id,))
    for task in derive_tasks(load_chart(db, patient_id)):
        upsert_row(db, "tasks", **vars(task))


def rebuild_tasks_if_stale(db: Db) -> None:
    """Derive every task again if the table was not filled under this release's rules."""
    if get_setting(db, _RULES_SETTING) != TASK_RULES_VERSION:
        query = """SELECT id FROM patients p
            WHERE EXISTS (SELECT 1 FROM lesions WHERE patient_id = p.id)
            OR EXISTS (SELECT 1 FROM visits WHERE patient_id = p.id) ORDER BY rowid"""
        with use_bulk_cache(db):
            for (patient_id,) in list(db.execute(query)):
                refresh_tasks(db, patient_id)
        set_setting(db, _RULES_SETTING, TASK_RULES_VERSION)


def has_current_tasks(db: Db, chart: Chart) -> bool:
    return Counter(list_patient_tasks(db, [chart.patient.id])) == Counter(derive_tasks(chart))


def list_patient_tasks(db: Db, patient_ids: Iterable[str]) -> list[Task]:
    source = "tasks WHERE patient_id IN (SELECT value FROM json_each(?))"
    return select_rows(db, Task, source, json.dumps(list(patient_ids)))


def count_tasks(db: Db, today: date, limits: OverdueLimits) -> TaskCounts:
    """Each count scans one index range. Overdue follow-ups, the largest range, are scanned once."""

    def count_rows(condition: str) -> int:
        return int(db.execute(f"SELECT count(*) FROM tasks WHERE {condition}").get)

    follow_ups = WorklistSection.FOLLOW_UPS
    overdue_counts = dict.fromkeys(WorklistSection, 0)
    for rule in OverdueRule:
        section = follow_ups if rule is OverdueRule.MISSED_FOLLOW_UP else WorklistSection.REFERRALS
        overdue_counts[section] += count_rows(_build_overdue_filter(rule, today, limits))
    counts = {
        section: count_rows(_build_filter(section, today))
        for section in WorklistSection
        if section is not follow_ups
    }
    upcoming_count = count_rows(f"{_build_filter(follow_ups, today)} AND day >= '{today}'")
    counts[follow_ups] = overdue_counts[follow_ups] + upcoming_count
    return TaskCounts(counts, overdue_counts)


def list_tasks(
    db: Db, section: WorklistSection, today: date, limits: OverdueLimits, offset: int, limit: int
) -> list[Task]:
    """Return one page: high priority first, then the oldest.

    Referrals that need action (overdue, unsent or missed) precede those that are only waiting.
    """
    order = "is_high_priority DESC, day, kind, rowid"
    if section is WorklistSection.FOLLOW_UPS:
        order = "day"
    elif section is WorklistSection.REFERRALS:
        conditions = [
            f"referral_state IN ('{ReferralState.TO_SEND}', '{ReferralState.DID_NOT_ATTEND}')",
            *(_build_overdue_filter(rule, today, limits) for rule in OverdueRule),
        ]
        order = f"({' OR '.join(conditions)}) DESC, {order}"
    # The subquery reads only the index, so that no row outside the page is decrypted.
    source = f"""tasks WHERE rowid IN (
        SELECT rowid FROM tasks INDEXED BY tasks_by_kind WHERE {_build_filter(section, today)}
        ORDER BY {order} LIMIT ? OFFSET ?) ORDER BY {order}"""
    return select_rows(db, Task, source, limit, offset)


def _build_filter(section: WorklistSection, today: date) -> str:
    kinds = ", ".join(f"'{kind}'" for kind in TASK_SECTIONS if TASK_SECTIONS[kind] is section)
    if section is WorklistSection.FOLLOW_UPS:
        return f"kind = {kinds} AND day <= '{today + FOLLOW_UP_NOTICE}'"
    return f"kind IN ({kinds})"


def _build_overdue_filter(rule: OverdueRule, today: date, limits: OverdueLimits) -> str:
    """Return the SQL form of `Deadline.has_passed`."""
    cutoff_day = today - timedelta(limits.get_days(rule))
    return f"overdue_rule = '{rule}' AND overdue_start_day < '{cutoff_day}'"
