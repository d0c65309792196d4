"""Loads many patients' charts with a few queries for each batch, instead of for each patient."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import batched
from operator import attrgetter

from dermakiosk.domain.biopsy import Biopsy
from dermakiosk.domain.capture import CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Plan
from dermakiosk.domain.visit import Visit
from dermakiosk.records.repositories.captures import select_captures
from dermakiosk.records.repositories.clinical_findings import select_findings
from dermakiosk.records.repositories.referrals import select_referrals
from dermakiosk.records.repositories.spot_flags import list_spot_flags
from dermakiosk.records.row_mapping import select_rows
from dermakiosk.records.store import Db

BATCH_SIZE = 100
_IN_IDS = "IN (SELECT value FROM json_each(?1))"


def iterate_charts(db: Db, patients: Iterable[Patient], month: str = "") -> Iterator[Chart]:
    """Yield what `load_chart` returns, for each patient in order.

    With a `month` such as "2026-03", other visits are omitted, with their captures, plans and
    findings.
    """
    for batch in batched(patients, BATCH_SIZE, strict=False):
        yield from _load_charts(db, batch, month)


def _load_charts(db: Db, patients: Sequence[Patient], month: str) -> list[Chart]:
    patient_ids = json.dumps([patient.id for patient in patients])
    first_day, last_day = (f"{month}-01", f"{month}-31") if month else ("0001", "9999-12-31")
    source = f"visits WHERE patient_id {_IN_IDS} AND day BETWEEN ?2 AND ?3 ORDER BY day"
    visits = select_rows(db, Visit, source, patient_ids, first_day, last_day)
    source = f"lesions WHERE patient_id {_IN_IDS} ORDER BY number"
    lesions = select_rows(db, Lesion, source, patient_ids)
    visit_ids = json.dumps([visit.id for visit in visits])
    lesion_ids = json.dumps([lesion.id for lesion in lesions])
    owners = {visit.id: visit.patient_id for visit in visits}
    owners |= {lesion.id: lesion.patient_id for lesion in lesions}

    def group_by_patient[Entity](entities: list[Entity], attribute: str) -> dict[str, list[Entity]]:
        get_parent_id: Callable[[Entity], str] = attrgetter(attribute)
        groups = defaultdict(list)
        for entity in entities:
            groups[owners[get_parent_id(entity)]].append(entity)
        return groups

    of_visits, of_lesions = f"visit_id {_IN_IDS}", f"lesion_id {_IN_IDS}"
    plan_source = f"plans JOIN visits v ON v.id = visit_id WHERE {of_visits} ORDER BY day"
    biopsy_source = f"biopsies WHERE {of_lesions} ORDER BY taken_on"
    grouped_visits, grouped_lesions = (
        group_by_patient(visits, "id"),
        group_by_patient(lesions, "id"),
    )
    captures = group_by_patient(select_captures(db, of_visits, visit_ids), "visit_id")
    plans = group_by_patient(select_rows(db, Plan, plan_source, visit_ids), "visit_id")
    findings = group_by_patient(select_findings(db, of_visits, visit_ids), "visit_id")
    biopsies = group_by_patient(select_rows(db, Biopsy, biopsy_source, lesion_ids), "lesion_id")
    referrals = group_by_patient(select_referrals(db, of_lesions, lesion_ids), "lesion_id")
    return [
        Chart(
            patient=patient,
            lesions=tuple(grouped_lesions[patient.id]),
            visits=tuple(grouped_visits[patient.id]),
            captures=tuple([capture for capture in captures[patient.id] if not capture.withdrawal]),
            withdrawn_captures=tuple(
                [capture for capture in captures[patient.id] if capture.withdrawal]
            ),
            plans=tuple(plans[patient.id]),
            biopsies=tuple(biopsies[patient.id]),
            clinical_findings=tuple(findings[patient.id]),
            referrals=tuple(referrals[patient.id]),
            spot_flags=tuple(
                flag
                for capture in captures[patient.id]
                if capture.kind is CaptureKind.WIDE
                for flag in list_spot_flags(db, capture.id)
            ),
        )
        for patient in patients
    ]
