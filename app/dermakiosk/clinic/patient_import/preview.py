"""What an import would add and change, and what it would leave out."""

from dataclasses import dataclass, field

from dermakiosk.clinic.patient_import.matching import RecordMatch, RecordMatcher
from dermakiosk.clinic.patient_import.patient_list import PatientList
from dermakiosk.domain.patient import Patient
from dermakiosk.records.store import Db

MAX_NEW_PATIENT_SAMPLE_COUNT = 20
MAX_DIFFERENCE_SAMPLE_COUNT = 1000


@dataclass(kw_only=True)
class ImportPreview:
    """The counts are of the whole list. The lists hold only its first entries."""

    patient_list: PatientList
    new_count: int = 0
    existing_count: int = 0
    difference_count: int = 0
    """The existing patients whose row differs from their record."""
    namesake_count: int = 0
    """Those of `difference_count` that may be other people."""
    withdrawal_count: int = 0
    """Those of `difference_count` whose row withdraws or narrows consent."""
    new_patients: list[Patient] = field(default_factory=list)
    differences: list[RecordMatch] = field(default_factory=list)
    """Withdrawals of consent come first."""

    @property
    def columns(self) -> list[str]:
        sheets = self.patient_list.sheets
        return list(dict.fromkeys(column for sheet in sheets for column in sheet.columns))

    @property
    def ignored_columns(self) -> list[str]:
        """The headers of the non-empty columns that are not imported."""
        repeated_row_counts = self.patient_list.repeated_row_counts
        return list(
            dict.fromkeys(
                header
                for sheet in self.patient_list.sheets
                if sheet.row_count > repeated_row_counts[sheet.title]
                for header in sheet.ignored_headers
            )
        )


def build_preview(db: Db, patient_list: PatientList) -> ImportPreview:
    preview, matcher = ImportPreview(patient_list=patient_list), RecordMatcher(db)
    withdrawals: list[RecordMatch] = []
    other_differences: list[RecordMatch] = []
    for row, patient in patient_list:
        if not (match := matcher.match_row(row, patient)):
            preview.new_count += 1
            if len(preview.new_patients) < MAX_NEW_PATIENT_SAMPLE_COUNT:
                preview.new_patients.append(patient)
            continue
        preview.existing_count += 1
        if match.changes:
            preview.difference_count += 1
            preview.namesake_count += match.is_namesake
            preview.withdrawal_count += match.withdraws_consent
            samples = withdrawals if match.withdraws_consent else other_differences
            if len(samples) < MAX_DIFFERENCE_SAMPLE_COUNT:
                samples.append(match)
    preview.differences = (withdrawals + other_differences)[:MAX_DIFFERENCE_SAMPLE_COUNT]
    return preview
