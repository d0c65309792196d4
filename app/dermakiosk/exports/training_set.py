"""Exports biopsy-labeled close-ups and thermal recordings, without names or dates, for `train`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from PIL import Image

from dermakiosk.atomic_io import write_unsynced
from dermakiosk.domain.biopsy import Biopsy, Diagnosis
from dermakiosk.domain.capture import PHOTO_FILE_NAME, Capture, CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.consent import DataUse, is_use_permitted
from dermakiosk.domain.thermal_capture import RECORDING_FILE_NAME
from dermakiosk.errors import KioskError
from dermakiosk.exports.staging import STAGING_NAME, open_staging_directory
from dermakiosk.imaging.photos import PhotoError, read_photo
from dermakiosk.lesion.answers import SYMPTOMS
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.progress import ProgressCallback
from dermakiosk.records.errors import CorruptDataError
from dermakiosk.records.repositories.captures import list_blob_ids
from dermakiosk.records.repositories.charts import list_biopsied_patient_ids, load_chart
from dermakiosk.records.store import Store
from dermakiosk.tables.writer import Cell, Sheet, write_csv
from dermakiosk.thermal.recording.format import RECORDING_SUFFIX

IMAGE_COLUMNS = ("image_id", "dx", "kind", "patient_id", "age", "region", *SYMPTOMS)
RECORDING_COLUMNS = ("file", "patient", "label")
MIN_SIDE_PX = 1024
# A higher age is rare enough to identify a patient.
MAX_AGE = 90
# The dermoscopy classes have one name for all squamous lesions. PAD-UFES-20 files Bowen's disease
# with squamous carcinoma.
CLASS_LABELS = {
    ImageKind.DERMOSCOPY: {
        Diagnosis.MELANOMA: "mel",
        Diagnosis.MELANOMA_IN_SITU: "mel",
        Diagnosis.BASAL_CELL_CARCINOMA: "bcc",
        Diagnosis.SQUAMOUS_CELL_CARCINOMA: "akiec",
        Diagnosis.BOWEN_DISEASE: "akiec",
        Diagnosis.ACTINIC_KERATOSIS: "akiec",
        Diagnosis.NEVUS: "nv",
        Diagnosis.DYSPLASTIC_NEVUS: "nv",
        Diagnosis.SEBORRHEIC_KERATOSIS: "bkl",
        Diagnosis.SOLAR_LENTIGO: "bkl",
        Diagnosis.DERMATOFIBROMA: "df",
        Diagnosis.VASCULAR_LESION: "vasc",
    },
    ImageKind.PHOTO: {
        Diagnosis.MELANOMA: "mel",
        Diagnosis.MELANOMA_IN_SITU: "mel",
        Diagnosis.BASAL_CELL_CARCINOMA: "bcc",
        Diagnosis.SQUAMOUS_CELL_CARCINOMA: "scc",
        Diagnosis.BOWEN_DISEASE: "scc",
        Diagnosis.ACTINIC_KERATOSIS: "ack",
        Diagnosis.NEVUS: "nev",
        Diagnosis.DYSPLASTIC_NEVUS: "nev",
        Diagnosis.SEBORRHEIC_KERATOSIS: "sek",
    },
}


@dataclass(frozen=True, kw_only=True)
class TrainingSetResult:
    """The last three counts are of biopsied lesions' captures that were left out."""

    image_count: int
    recording_count: int
    no_consent_count: int
    rejected_count: int
    no_class_count: int


@dataclass(frozen=True)
class _LabeledCapture:
    chart: Chart
    capture: Capture
    biopsy: Biopsy


class _Exclusion(Enum):
    NO_CONSENT = auto()
    REJECTED = auto()
    NO_CLASS = auto()


def validate_training_set_directory(directory: Path) -> None:
    entries = directory.iterdir() if directory.exists() else ()
    if not directory.parent.is_dir() or any(not e.name.startswith(STAGING_NAME) for e in entries):
        raise KioskError(
            "export.directory_not_empty",
            "{directory} must be a new or empty directory, inside one that exists.",
            directory=str(directory),
        )


def derive_pseudonym(store: Store, record_id: str) -> str:
    """Return an id that is the same in every export, and linkable only with the clinic's key."""
    return "k" + store.derive_stable_key(f"pseudonym {record_id}").hex()[:16]


def write_training_set(
    store: Store, directory: Path, on_progress: ProgressCallback
) -> TrainingSetResult:
    # An existing directory may be a mount point, which cannot be replaced by a rename.
    if directory.exists():
        with open_staging_directory(directory, ("images", "thermal", "labels.csv")) as staging:
            return _write_samples(store, staging, on_progress)
    with open_staging_directory(directory.parent, (directory.name,)) as staging:
        return _write_samples(store, staging / directory.name, on_progress)


def _write_samples(
    store: Store, directory: Path, on_progress: ProgressCallback
) -> TrainingSetResult:
    # Pseudonym order keeps rows and modification times from revealing the order of the visits.
    samples = sorted(
        _iterate_labeled_captures(store),
        key=lambda sample: derive_pseudonym(store, sample.capture.id),
    )
    (directory / "images").mkdir(parents=True)
    image_rows: list[list[Cell]] = []
    recording_rows: list[list[Cell]] = []
    exclusion_counts: Counter[_Exclusion] = Counter()
    for index, sample in enumerate(samples):
        on_progress(index, len(samples))
        is_thermal = sample.capture.kind == CaptureKind.THERMAL
        row: list[Cell] | _Exclusion
        if not is_use_permitted(sample.chart.patient.consent, DataUse.TRAINING_SET):
            row = _Exclusion.NO_CONSENT
        elif is_thermal:
            row = _write_recording(store, sample, directory / "thermal")
        else:
            row = _write_image(store, sample, directory / "images")
        if isinstance(row, _Exclusion):
            exclusion_counts[row] += 1
        else:
            (recording_rows if is_thermal else image_rows).append(row)
    if recording_rows:
        _write_labels(directory / "thermal", RECORDING_COLUMNS, recording_rows)
    _write_labels(directory, IMAGE_COLUMNS, image_rows)
    return TrainingSetResult(
        image_count=len(image_rows),
        recording_count=len(recording_rows),
        no_consent_count=exclusion_counts[_Exclusion.NO_CONSENT],
        rejected_count=exclusion_counts[_Exclusion.REJECTED],
        no_class_count=exclusion_counts[_Exclusion.NO_CLASS],
    )


def _iterate_labeled_captures(store: Store) -> Iterator[_LabeledCapture]:
    with store.read_transaction() as db:
        for patient_id in list_biopsied_patient_ids(db):
            chart = load_chart(db, patient_id)
            for capture in chart.captures:
                day = chart.get_visit(capture.visit_id).day
                biopsy = chart.find_ground_truth_biopsy(capture.lesion_id, day)
                if biopsy and capture.kind != CaptureKind.WIDE:
                    yield _LabeledCapture(chart, capture, biopsy)


def _write_image(store: Store, sample: _LabeledCapture, directory: Path) -> list[Cell] | _Exclusion:
    """Write the pixels without any metadata, and return the row of labels.csv."""
    assessment = sample.capture.get_assessment()
    if not assessment or assessment.retake or not assessment.kind:
        return _Exclusion.REJECTED
    if not (label := CLASS_LABELS[assessment.kind].get(sample.biopsy.diagnosis)):
        return _Exclusion.NO_CLASS
    try:
        photo = b"".join(_read_chunks(store, sample.capture, PHOTO_FILE_NAME))
        image = Image.fromarray(read_photo(photo, MIN_SIDE_PX).pixels)
    except (CorruptDataError, PhotoError):
        return _Exclusion.REJECTED
    image_id = derive_pseudonym(store, sample.capture.id)
    image.save(directory / f"{image_id}.jpg", "JPEG", quality=97, subsampling="4:4:4")
    patient_id = derive_pseudonym(store, sample.chart.patient.id)
    return [image_id, label, assessment.kind, patient_id, *_build_answer_cells(sample)]


def _write_recording(
    store: Store, sample: _LabeledCapture, directory: Path
) -> list[Cell] | _Exclusion:
    """Copy the recording, which contains no name or date, and return the row of labels.csv."""
    directory.mkdir(exist_ok=True)
    file_name = derive_pseudonym(store, sample.capture.id) + RECORDING_SUFFIX
    with suppress(CorruptDataError):
        chunks = _read_chunks(store, sample.capture, RECORDING_FILE_NAME)
        write_unsynced(directory / file_name, chunks)
        label = "malignant" if sample.biopsy.diagnosis.is_malignant else "benign"
        return [file_name, derive_pseudonym(store, sample.chart.patient.id), label]
    return _Exclusion.REJECTED


def _write_labels(directory: Path, header: tuple[str, ...], rows: list[list[Cell]]) -> None:
    with (directory / "labels.csv").open("wb") as file:
        write_csv(file, Sheet("Labels", header, rows), byte_order_mark=False)


def _build_answer_cells(sample: _LabeledCapture) -> list[Cell]:
    answers = next(
        observation.answers
        for observation in sample.chart.get_observations(sample.capture.visit_id)
        if observation.lesion.id == sample.capture.lesion_id
    )
    age = answers.age and min(answers.age, MAX_AGE)
    return [age, answers.region, *(getattr(answers, symptom) for symptom in SYMPTOMS)]


def _read_chunks(store: Store, capture: Capture, file_name: str) -> Iterator[bytes]:
    with store.read_transaction() as db:
        return map(store.blobs.read, list_blob_ids(db, capture.id, file_name))
