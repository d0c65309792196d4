"""Reads directories of exported recordings with their biopsy results."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.datasets.label_files import find_file, find_label_table, parse_patient_id
from dermakiosk.errors import KioskError
from dermakiosk.tables import Row, read_table
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.analysis import measure_recovery
from dermakiosk.thermal.features import CurveMeasurements
from dermakiosk.thermal.findings import ThermalFindings
from dermakiosk.thermal.recording.format import RECORDING_SUFFIX
from dermakiosk.thermal.recording.reader import read_recording

COLUMN_ALIASES = {
    "file": ("recording", "filename"),
    "patient": ("patient id", "record number"),
    "label": ("biopsy", "biopsy result", "diagnosis", "result"),
}
_MALIGNANT_LABELS = (
    *("malignant", "melanoma", "mel", "mm", "malignant melanoma", "melanoma in situ", "maligno"),
    *("bcc", "basal cell carcinoma", "scc", "squamous cell carcinoma"),
)
_BENIGN_LABELS = (
    *("benign", "nevus", "naevus", "nv", "nev", "benigno", "dermatofibroma", "df"),
    *("seborrheic keratosis", "seborrhoeic keratosis", "sek", "bkl"),
)
IS_MALIGNANT_BY_LABEL = dict.fromkeys(_BENIGN_LABELS, False) | dict.fromkeys(
    _MALIGNANT_LABELS, True
)


@dataclass(frozen=True)
class LabeledRecording:
    path: Path
    patient_id: str
    is_malignant: bool


@dataclass(frozen=True, kw_only=True)
class ThermalCase:
    """`fingerprint` identifies the recording under any file name."""

    patient_id: str
    is_malignant: bool
    fingerprint: str
    findings: ThermalFindings
    measurements: CurveMeasurements


def read_labels(directories: Sequence[Path], encoding: str = "utf-8") -> list[LabeledRecording]:
    """Return the rows of each directory's label table that have a biopsy result."""
    recordings = []
    for directory in directories:
        if (table_path := find_label_table(directory)) is None:
            raise KioskError(
                "thermal.no_label_table",
                "{directory} has no labels.csv or labels.xlsx. It needs the columns file, patient "
                "and label (benign or malignant).",
                directory=directory,
            )
        for row in read_table(table_path, COLUMN_ALIASES, COLUMN_ALIASES.keys(), encoding):
            if (is_malignant := row.parse_choice("label", IS_MALIGNANT_BY_LABEL)) is not None:
                path = _find_recording(directory, row)
                recordings.append(LabeledRecording(path, parse_patient_id(row), is_malignant))
    return recordings


def read_cases(
    recordings: Sequence[LabeledRecording],
    outline_kind: OutlineKind | None,
    log: Callable[[str], None],
) -> list[ThermalCase]:
    """Measure each recording. One with a warning gets no verdict in the kiosk, and is omitted."""
    cases, paths_by_fingerprint = [], dict[str, Path]()
    for number, labeled in enumerate(recordings, 1):
        log(f"Reading {number} of {len(recordings)}: {labeled.path.name}")
        try:
            with labeled.path.open("rb") as file:
                recording = read_recording(file)
            result = measure_recovery(recording.recovery, recording.get_lesion_mask(outline_kind))
        except KioskError as error:
            raise KioskError(
                "thermal.invalid_case",
                "{file_name}: {cause}",
                file_name=labeled.path.name,
                cause=error,
            ) from error
        fingerprint = hashlib.sha256(recording.recovery.celsius[0].tobytes()).hexdigest()[:16]
        if fingerprint in paths_by_fingerprint:
            raise KioskError(
                "thermal.duplicate_case",
                "{first} and {second} are the same recording. Remove one of them.",
                first=paths_by_fingerprint[fingerprint].name,
                second=labeled.path.name,
            )
        paths_by_fingerprint[fingerprint] = labeled.path
        if result.findings.warnings or result.measurements is None:
            log(f"  Left out for its warnings: {', '.join(result.findings.warnings)}")
            continue
        cases.append(
            ThermalCase(
                patient_id=labeled.patient_id,
                is_malignant=labeled.is_malignant,
                fingerprint=fingerprint,
                findings=result.findings,
                measurements=result.measurements,
            )
        )
    if len({case.findings.simulated for case in cases}) > 1:
        raise KioskError(
            "thermal.mixed_sources",
            "Simulated and real recordings are mixed. Use one kind at a time.",
        )
    return cases


def _find_recording(directory: Path, row: Row) -> Path:
    name = row["file"].replace("\\", "/")
    if path := find_file((directory / name, directory / (name + RECORDING_SUFFIX))):
        return path
    raise row.create_error(
        "thermal.recording_not_found",
        'there is no recording named "{name}" in {directory}.',
        name=name,
        directory=directory,
    )
