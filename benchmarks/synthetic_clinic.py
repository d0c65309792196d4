"""Builds a clinic of any size by copying the rows of one saved capture. Its photos are 64 px."""

import os
import random
import shutil
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from dermakiosk.clinic import Clinic, Session
from dermakiosk.clinic.clock import TRUSTED_CLOCK
from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, encode_jpeg, render_lesion
from dermakiosk.domain.biopsy import Biopsy, Diagnosis
from dermakiosk.domain.capture import NewCapture
from dermakiosk.domain.patient import Consent, Patient
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, Shape
from dermakiosk.lesion.classes import CLASSES, ImageKind
from dermakiosk.lesion.preprocessing import resize_for_model
from dermakiosk.records.blob_store import get_shard_path
from dermakiosk.records.keyring import INSECURE_ARGON2
from dermakiosk.records.repositories.patients import upsert_patient
from dermakiosk.records.repositories.tasks import refresh_tasks
from dermakiosk.records.store import Store

ACCOUNT_NAME, PASSWORD = "benchmark", "a long enough password"
VISITS_PER_PATIENT = 5
SEEN_TODAY_FRACTION = 0.25
BIOPSY_FRACTION = 0.05
SYLLABLES = ("ma", "ri", "jo", "sé", "an", "lu", "ca", "ño", "pe", "dro", "el", "va", "to", "si")
# Each patient after the first gets one lesion, whose id is the patient's. A visit's id is also that
# of its capture, blob and referral. The decision is "watch", except at the latest visit of one
# patient in ten, who is referred, and of one in twenty, whose capture awaits review.
COPY_ROWS_SQL = """
    CREATE TEMP TABLE copies AS SELECT lower(hex(randomblob(16))) AS id, p.id AS patient_id,
        iif(value = 1 AND p.rowid <= :seen_today_count, :today,
            date(:today, -(value * 300 + p.rowid % 250) || ' days')) AS day,
        CASE WHEN value = 1 AND p.rowid % 10 = 2 THEN 'routine'
            WHEN value = 1 AND p.rowid % 20 = 3 THEN NULL ELSE 'watch' END AS decision,
        3 * (:visit_count - value) + 1 AS step
        FROM patients p, json_each(:visit_numbers) WHERE p.rowid > 1 ORDER BY day;
    INSERT INTO lesions (id, patient_id, number, view, label, step_counter)
        SELECT id, id, 1, '', '', 3 * :visit_count FROM patients WHERE rowid > 1;
    INSERT INTO visits (id, patient_id, day) SELECT id, patient_id, day FROM copies;
    INSERT INTO captures (id, visit_id, lesion_id, kind, taken_at, clinician, answers, sliders,
            refer, review, step, study_id, photo_size, photo_sha256)
        SELECT copies.id, copies.id, patient_id, kind, taken_at, clinician, answers, sliders,
            refer, review, copies.step, copies.id, photo_size, photo_sha256
        FROM copies, captures c WHERE c.rowid = 1;
    INSERT INTO assessments (capture_id, result)
        SELECT id, result FROM copies CROSS JOIN assessments a WHERE a.rowid <= 2;
    INSERT INTO files (id, capture_id, name, position, size)
        SELECT id, id, 'photo', 0, :photo_size FROM copies;
    INSERT INTO plans (visit_id, lesion_id, decision, follow_up, notes, clinician, step,
            follow_up_step)
        SELECT id, patient_id, decision, iif(decision = 'watch', date(day, '300 days'), NULL), '',
            :clinician, step + 1, step + 1
        FROM copies WHERE decision IS NOT NULL;
    INSERT INTO referrals (id, lesion_id, urgency, recipient, clinician, opened_on, requested_on,
            step)
        SELECT id, patient_id, decision, '', :clinician, day, day, step + 2
        FROM copies WHERE decision = 'routine';
    INSERT INTO referral_events (referral_id, position, state, day, clinician)
        SELECT id, 0, 'to_send', day, :clinician FROM copies WHERE decision = 'routine';
    INSERT INTO audit (at, who, action, patient_id, detail)
        SELECT day, :clinician, 'saved', patient_id, id FROM copies;
    DROP TABLE copies"""


@cache
def render_photo() -> bytes:
    return encode_jpeg(resize_for_model(render_lesion(SyntheticLesionParameters(seed=0)), 64))


def create_capture() -> NewCapture:
    """Return a capture whose two assessments have random values and a typical encoded size."""

    def sample_matrix(row_count: int, column_count: int) -> tuple:
        return tuple(
            tuple(round(random.random(), 4) for _ in range(column_count)) for _ in range(row_count)
        )

    common_fields = {
        "model_checksum": "0" * 64,
        "kind": ImageKind.DERMOSCOPY,
        "probabilities": {name: random.random() for name in CLASSES[ImageKind.DERMOSCOPY]},
    }
    default_assessment = Assessment(
        method=AssessmentMethod.DEFAULT,
        risk=0.3,
        refer=True,
        outline=sample_matrix(50, 2),
        heat_map=sample_matrix(7, 7),
        shape=Shape(0.1, 1.1, (), 90),
        **common_fields,
    )
    return NewCapture(
        photo=render_photo(),
        sliders=HairRemovalParameters(),
        assessments=(
            default_assessment,
            Assessment(method=AssessmentMethod.HASCC, **common_fields),
        ),
        is_duplicate_confirmed=True,
    )


def create_patient(record_number: int) -> Patient:
    return Patient(
        name=" ".join("".join(random.choices(SYLLABLES, k=3)).title() for _ in range(3)),
        record_number=f"{record_number:07}",
        birth_date=date(1930, 1, 1) + timedelta(random.randrange(27_000)),
        consent=Consent.RESEARCH,
    )


def open_clinic(directory: Path) -> Clinic:
    return Clinic(
        directory, argon2_parameters=INSECURE_ARGON2, clock=TRUSTED_CLOCK, run_dispatcher=False
    )


def get_store(session: Session) -> Store:
    return session._access.store


def build_clinic(directory: Path, patient_count: int) -> None:
    random.seed(0)
    today = TRUSTED_CLOCK.now().date()
    with open_clinic(directory) as clinic:
        session, _ = clinic.create(ACCOUNT_NAME, PASSWORD)
        first_patient = session.patients.register_patient(create_patient(0))
        session.visits.save_capture(first_patient.id, create_capture())
        patients = [create_patient(number) for number in range(1, patient_count)]
        _insert_patients(get_store(session), patients, today)
        for patient in random.sample(patients, round(patient_count * BIOPSY_FRACTION)):
            biopsy = Biopsy(lesion_id=patient.id, diagnosis=Diagnosis.NEVUS, taken_on=today)
            session.lesions.save_biopsy(biopsy)


def copy_clinic(source_directory: Path, target_directory: Path) -> Path:
    """Return `target_directory`. Blobs are immutable, so their directory is linked, not copied."""
    shutil.copytree(source_directory, target_directory, ignore=shutil.ignore_patterns("files"))
    (target_directory / "store/files").symlink_to(source_directory / "store/files")
    os.sync()
    return target_directory


def _insert_patients(store: Store, patients: Sequence[Patient], today: date) -> None:
    """Insert `patients` with their visits, tasks and blobs, in one transaction."""
    photo = render_photo()
    parameters = {
        "today": today.isoformat(),
        "seen_today_count": (len(patients) + 1) * SEEN_TODAY_FRACTION,
        "visit_count": VISITS_PER_PATIENT,
        "visit_numbers": str(list(range(1, VISITS_PER_PATIENT + 1))),
        "photo_size": len(photo),
        "clinician": ACCOUNT_NAME,
    }
    with store.write_transaction() as db:
        db.pragma("cache_size", -400_000)
        for patient in patients:
            upsert_patient(db, patient, workbook="2020-01")
        db.execute(COPY_ROWS_SQL, parameters)
        for patient in patients:
            refresh_tasks(db, patient.id)
        for (blob_id,) in db.execute("SELECT id FROM files WHERE rowid > 1"):
            (path := get_shard_path(store.blobs.directory, blob_id)).parent.mkdir(exist_ok=True)
            path.write_bytes(store.blobs.seal(blob_id, photo))
