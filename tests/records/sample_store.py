"""Writes a store and a backup of synthetic patients in the current format, once for each format.

Run as `python -m tests.records.sample_store`.
"""

from datetime import date
from pathlib import Path

from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    FakeClock,
    create_assessment,
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
    create_wide_capture,
    open_clinic,
)
from tests.support.thermal_factories import create_sample_thermal_capture

from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, RetakeReason
from dermakiosk.records.disk_reserve import RESERVE_FILENAME
from dermakiosk.records.schema import get_current_format

FORMATS_DIRECTORY = Path(__file__).parent / "formats"
BLURRED = Assessment(
    method=AssessmentMethod.DEFAULT, model_checksum="abcdef", retake=RetakeReason.BLURRED
)
HASCC = Assessment(
    method=AssessmentMethod.HASCC, model_checksum="fedcba", probabilities={"mel": 0.75, "nv": 0.25}
)


def save_referred_patient(session, fake_clock):
    patient = session.patients.register_patient(
        create_patient(skin_type=2, contact="555 0100", history="Sunburns")
    )
    duplicate = session.patients.register_patient(create_patient("Zoe Quintanilha", "B-9"))
    lesion = Lesion(
        patient_id=patient.id,
        region=Region.FOREARM,
        side=Laterality.LEFT,
        view="front",
        x=0.25,
        y=0.5,
        label="Near the wrist",
    )
    captures = [
        create_close_up(assessments=(BLURRED,)),
        create_close_up(
            answers=Answers(age=64, region=Region.FOREARM, itch=False, grew=True),
            sliders=HairRemovalParameters(120, 5),
            mm_per_px=0.1,
            assessments=(create_assessment(), HASCC),
        ),
    ]
    plan = create_plan("urgent", date(2026, 6, 1), notes="Dark")
    session.visits.save_captures(patient.id, captures, lesion, plan)
    fake_clock.advance(14)
    biopsy = create_biopsy(lesion.id, "melanoma", fake_clock.now.date(), notes="0.4 mm")
    session.lesions.save_biopsy(biopsy)
    session.corrections.merge_patients(patient.id, duplicate.id)
    thermal_capture = create_sample_thermal_capture(session.visits.create_attachment())
    session.visits.save_capture(patient.id, thermal_capture, lesion)
    wide = session.visits.save_capture(patient.id, create_wide_capture({}))
    session.visits.revise_findings(wide.id, create_wide_capture({2: lesion.id}).findings)


def save_undecided_patient(session):
    patient = session.patients.register_patient(
        create_patient("Ελένη Παππά", "", birth_date=None, sex=None, consent=None)
    )
    lesion = Lesion(patient_id=patient.id)
    session.visits.save_capture(
        patient.id, create_close_up(False), lesion, create_plan("discharge")
    )
    bleeding = create_close_up(False, answers=Answers(bleed=True))
    session.visits.save_capture(patient.id, bleeding, lesion)


def main():
    directory, fake_clock = FORMATS_DIRECTORY / str(get_current_format()), FakeClock()
    directory.mkdir(parents=True)
    with open_clinic(directory / "clinic", fake_clock) as clinic:
        session, _ = clinic.create(ADMIN_NAME, PASSWORD)
        session.accounts.add_account("Clinician", PASSWORD)
        session.preferences.set_idle_minutes(7)
        save_referred_patient(session, fake_clock)
        session.backups.create_backup(directory)
        recovery_code = session.accounts.replace_recovery_code()  # Starts a second key generation.
        save_undecided_patient(session)
        session.backups.create_backup(directory)
    (directory / "clinic" / RESERVE_FILENAME).unlink()
    (directory / "recovery-code.txt").write_text(f"{recovery_code}\n")


if __name__ == "__main__":
    main()
