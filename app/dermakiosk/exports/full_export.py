"""The full, unencrypted export: the clinic's tables, and a directory of photos and recordings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.consent import DataUse, is_use_permitted
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.exports import export_rows
from dermakiosk.exports.capture_files import CaptureFileWriter
from dermakiosk.exports.referral_sheet import (
    REFERRAL_COLUMNS,
    REFERRAL_STEP_COLUMNS,
    build_referral_row,
    build_referral_step_rows,
)
from dermakiosk.exports.sheet_rows import SheetRow, build_sheet, iterate_visit_rows
from dermakiosk.exports.staging import open_staging_directory, require_absent
from dermakiosk.progress import ProgressCallback
from dermakiosk.records.blob_store import BlobStore
from dermakiosk.records.repositories.chart_batches import iterate_charts
from dermakiosk.records.repositories.exports import (
    get_last_audit_id,
    iterate_audit_rows,
    list_merges,
)
from dermakiosk.records.repositories.patients import list_patients
from dermakiosk.records.repositories.settings import load_overdue_limits
from dermakiosk.records.store import Db
from dermakiosk.tables.writer import Cell, Sheet, write_csv, write_workbook

# The sheets that follow Patients, in order.
_SHEET_COLUMNS = {
    "Visits": export_rows.EXPORT_VISIT_COLUMNS,
    "Lesions": export_rows.LESION_COLUMNS,
    "Biopsies": export_rows.BIOPSY_COLUMNS,
    "Audit": export_rows.AUDIT_COLUMNS,
    "Referrals": REFERRAL_COLUMNS,
    "Referral steps": REFERRAL_STEP_COLUMNS,
    "Spots": export_rows.SPOT_COLUMNS,
    "Withdrawn": export_rows.WITHDRAWAL_COLUMNS,
}
# For progress, this many audit entries take about as long as one patient.
_AUDIT_ROWS_PER_STEP = 100


@dataclass(frozen=True, kw_only=True)
class ExportResult:
    """`no_consent_count` is the number of patients who were left out."""

    paths: tuple[Path, ...]
    patient_count: int
    visit_count: int
    capture_count: int
    corrupt_file_count: int
    no_consent_count: int


def validate_export_path(path: Path, replace: bool) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise KioskError(
            "export.invalid_suffix", "{name} must end in .xlsx or .csv.", name=path.name
        )
    if not path.parent.is_dir():
        raise KioskError(
            "export.missing_directory",
            "The directory {directory} does not exist.",
            directory=str(path.parent),
        )
    if not replace:
        require_absent(path.parent, _list_output_names(path)[::-1])


def write_full_export(
    db: Db, blobs: BlobStore, path: Path, today: date, replace: bool, on_progress: ProgressCallback
) -> ExportResult:
    """Write an .xlsx, or a .csv of patients with the other tables beside it, and the photos."""
    photos_name, *table_names, _ = names = _list_output_names(path)
    with open_staging_directory(path.parent, names, replace) as staging_directory:
        file_writer = CaptureFileWriter(db, blobs, staging_directory / photos_name)
        builder = _SheetBuilder(db, file_writer, today, on_progress)
        if table_names:
            for sheet, name in zip(builder.build_sheets(), (path.name, *table_names), strict=True):
                with (staging_directory / name).open("wb") as file:
                    write_csv(file, sheet)
        else:
            with (staging_directory / path.name).open("wb") as file:
                write_workbook(file, builder.build_sheets())
    return ExportResult(
        paths=(path, *filter(Path.exists, map(path.with_name, names[:-1]))),
        patient_count=len(builder.patients),
        visit_count=builder.visit_count,
        capture_count=file_writer.capture_count,
        corrupt_file_count=file_writer.corrupt_file_count,
        no_consent_count=len(builder.excluded_patient_ids),
    )


def _list_output_names(path: Path) -> list[str]:
    """Return the names of the photo directory, of any further CSV files, and of `path`."""
    titles = _SHEET_COLUMNS if path.suffix.lower() == ".csv" else ()
    table_names = [
        f"{path.stem}-{title.lower().replace(' ', '-')}{path.suffix}" for title in titles
    ]
    return [f"{path.stem}-photos", *table_names, path.name]


class _SheetBuilder:
    """Builds lazy sheets, which must be consumed in order.

    Each chart is read once: consuming Visits writes the captures' files, and collects the rows of
    the later sheets.
    """

    def __init__(
        self, db: Db, file_writer: CaptureFileWriter, today: date, on_progress: ProgressCallback
    ) -> None:
        self._db = db
        self._file_writer = file_writer
        self._today = today
        self._on_progress = on_progress
        self._limits = load_overdue_limits(db)
        self._collected_rows: dict[str, list[list[Cell]]] = {title: [] for title in _SHEET_COLUMNS}
        self.patients: list[Patient] = []
        self.excluded_patient_ids: set[str] = set()
        for patient in list_patients(db):
            if is_use_permitted(patient.consent, DataUse.FULL_EXPORT):
                self.patients.append(patient)
            else:
                self.excluded_patient_ids.add(patient.id)
        self._step_count = len(self.patients) + get_last_audit_id(db) // _AUDIT_ROWS_PER_STEP + 1
        self.visit_count = 0

    def build_sheets(self) -> list[Sheet]:
        patient_rows = map(export_rows.build_export_patient_row, self.patients)
        sheets = {
            title: Sheet(title, columns, self._collected_rows[title])
            for title, columns in _SHEET_COLUMNS.items()
        }
        sheets["Visits"] = build_sheet(
            "Visits", _SHEET_COLUMNS["Visits"], self._iterate_visit_rows()
        )
        sheets["Audit"] = Sheet("Audit", _SHEET_COLUMNS["Audit"], self._iterate_audit_rows())
        patient_sheet = build_sheet("Patients", export_rows.EXPORT_PATIENT_COLUMNS, patient_rows)
        return [patient_sheet, *sheets.values()]

    def _iterate_visit_rows(self) -> Iterator[SheetRow]:
        for index, chart in enumerate(iterate_charts(self._db, self.patients)):
            self._on_progress(index, self._step_count)
            self._collect_chart_rows(chart)
            self.visit_count += len(chart.visits)
            for visit in chart.visits:
                observations = chart.get_observations(visit.id)
                for observation, capture, row in iterate_visit_rows(chart, visit, observations):
                    row |= export_rows.build_export_visit_cells(observation, capture)
                    if capture:
                        row["Files"] = "; ".join(
                            self._file_writer.write_capture(capture, visit.day)
                        )
                    yield row

    def _collect_chart_rows(self, chart: Chart) -> None:
        self._collect_rows("Lesions", export_rows.iterate_lesion_rows(chart))
        self._collect_rows("Biopsies", export_rows.iterate_biopsy_rows(chart))
        self._collect_rows("Spots", export_rows.iterate_spot_rows(chart))
        self._collect_rows("Withdrawn", export_rows.iterate_withdrawal_rows(chart))
        for referral in chart.referrals:
            row = build_referral_row(chart, referral, self._today, self._limits)
            self._collect_rows("Referrals", [row])
            self._collect_rows("Referral steps", build_referral_step_rows(chart, referral))

    def _collect_rows(self, title: str, rows: Iterable[SheetRow]) -> None:
        for row in rows:
            self._collected_rows[title].append(list(map(row.get, _SHEET_COLUMNS[title])))

    def _iterate_audit_rows(self) -> Iterator[Sequence[Cell]]:
        surviving_ids = list_merges(self._db)
        for index, row in enumerate(iterate_audit_rows(self._db)):
            timestamp, account_name, action, patient_id, detail = row
            if index % _AUDIT_ROWS_PER_STEP == 0:
                completed_count = len(self.patients) + index // _AUDIT_ROWS_PER_STEP
                self._on_progress(completed_count, self._step_count)
            # A detail can quote the record.
            is_excluded = (
                surviving_ids.get(patient_id or "", patient_id) in self.excluded_patient_ids
            )
            yield timestamp, account_name, action, patient_id, None if is_excluded else detail
