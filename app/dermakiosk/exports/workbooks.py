"""The sheets of a monthly workbook."""

from dataclasses import dataclass, replace
from datetime import date

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.consent import DataUse, is_use_permitted
from dermakiosk.domain.referral import Referral
from dermakiosk.exports.referral_sheet import REFERRAL_COLUMNS, build_referral_row
from dermakiosk.exports.sheet_rows import (
    PATIENT_COLUMNS,
    VISIT_COLUMNS,
    SheetRow,
    build_patient_row,
    build_sheet,
    iterate_visit_rows,
)
from dermakiosk.exports.summary_sheet import (
    MonthSummary,
    ObservationSummary,
    build_summary_sheet,
    summarize_observation,
)
from dermakiosk.records.repositories import exports as repository
from dermakiosk.records.repositories.chart_batches import iterate_charts
from dermakiosk.records.repositories.settings import load_overdue_limits
from dermakiosk.records.store import Db
from dermakiosk.tables.writer import Sheet


@dataclass(frozen=True, slots=True)
class _PatientMonth:
    """`referrals` were opened in the month. `chart` has no captures, which are large."""

    rows_by_visit: dict[str, list[SheetRow]]
    observations: list[ObservationSummary]
    referrals: list[Referral]
    chart: Chart


class MonthlyWorkbookCache:
    """The visits and referrals of `month`, and the patients who were registered or seen in it.

    The workbook is rewritten after every save, so each patient's rows are cached until a newer
    audit entry names that patient.
    """

    def __init__(self, month: str) -> None:
        self.month = month
        self._last_audit_id = 0
        self._patient_months: dict[str, _PatientMonth] = {}

    def build_sheets(self, db: Db, with_names: bool, today: date) -> list[Sheet]:
        """Overdue referrals are as of `today`. A month without visits has only two sheets."""
        all_patients = repository.list_month_patients(db, self.month)
        patients = {
            patient.id: patient
            for patient in all_patients
            if is_use_permitted(patient.consent, DataUse.WORKBOOK)
        }
        all_visits = repository.list_month_visit_owners(db, self.month)
        visits = {visit_id: owner for visit_id, owner in all_visits.items() if owner in patients}
        self._invalidate_changed_patients(db)
        seen_patient_ids = dict.fromkeys(visits.values())
        uncached = [patients[key] for key in seen_patient_ids if key not in self._patient_months]
        for chart in iterate_charts(db, uncached, self.month):
            self._patient_months[chart.patient.id] = self._build_patient_month(chart)
        visit_rows = (
            row
            for visit_id, patient_id in visits.items()
            for row in self._patient_months[patient_id].rows_by_visit[visit_id]
        )
        patient_rows = map(build_patient_row, patients.values())
        sheets = [
            build_sheet("Visits", VISIT_COLUMNS, visit_rows, with_names),
            build_sheet("Patients", PATIENT_COLUMNS, patient_rows, with_names),
        ]
        if not all_visits:
            return sheets
        entries = [self._patient_months[patient_id] for patient_id in seen_patient_ids]
        limits = load_overdue_limits(db)
        referrals = [(entry.chart, referral) for entry in entries for referral in entry.referrals]
        referrals.sort(key=lambda pair: pair[1].opened_on)
        summary = MonthSummary(
            month=self.month,
            today=today,
            limits=limits,
            seen_patient_count=len(entries),
            no_consent_count=len(all_patients) - len(patients),
            observations=[observation for entry in entries for observation in entry.observations],
            referrals=[referral for _, referral in referrals],
        )
        referral_rows = (build_referral_row(*pair, today, limits) for pair in referrals)
        referral_sheet = build_sheet("Referrals", REFERRAL_COLUMNS, referral_rows, with_names)
        return [*sheets, build_summary_sheet(summary), replace(referral_sheet, has_filter=True)]

    def _build_patient_month(self, chart: Chart) -> _PatientMonth:
        rows_by_visit, summaries = {}, []
        for visit in chart.visits:
            observations = chart.get_observations(visit.id)
            rows = iterate_visit_rows(chart, visit, observations)
            rows_by_visit[visit.id] = [row for _, _, row in rows]
            summaries += [summarize_observation(chart, observation) for observation in observations]
        referrals = [
            referral for referral in chart.referrals if str(referral.opened_on)[:7] == self.month
        ]
        chart = replace(chart, captures=(), withdrawn_captures=())
        return _PatientMonth(rows_by_visit, summaries, referrals, chart)

    def _invalidate_changed_patients(self, db: Db) -> None:
        if self._patient_months:
            for patient_id in repository.list_audited_patient_ids(db, self._last_audit_id):
                self._patient_months.pop(patient_id, None)
        self._last_audit_id = repository.get_last_audit_id(db)
