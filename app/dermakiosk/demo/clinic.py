"""Creates a temporary clinic. Its patients are synthetic; the installed models give the results."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dermakiosk.bodymap import Mapper, read_wide
from dermakiosk.clinic import Clinic, Session
from dermakiosk.clinic.clock import Clock
from dermakiosk.clinic.drive_markers import DriveLocator
from dermakiosk.demo.cameras import DemoCameras
from dermakiosk.demo.fake_system import FakeSystem
from dermakiosk.demo.synthetic_back import render_back
from dermakiosk.demo.synthetic_lesions import (
    MM_PER_PX,
    SyntheticLesionParameters,
    render_lesion_jpeg,
)
from dermakiosk.devices.drives import Drive
from dermakiosk.domain.biopsy import Biopsy, Diagnosis, Margins
from dermakiosk.domain.capture import CaptureKind, NewCapture, PhotoType
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings, LesionDuration
from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.domain.patient import Consent, Patient
from dermakiosk.domain.plan import DEFAULT_WATCH_WEEKS, Decision, Plan
from dermakiosk.domain.referral import ReferralState
from dermakiosk.domain.spot_map import BodyArea, SpotMap
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.answers import Answers, Region, Sex
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.records.keyring import INSECURE_ARGON2

ADMINISTRATOR_NAME, CLINICIAN_NAME = "Demo Administrator", "Demo Clinician"
DEMO_PASSWORD = "throw-away clinic"
SAMPLE_LESIONS = {
    "ragged": SyntheticLesionParameters(seed=2, skin_type=1, diameter_mm=8.5, disorder=0.9),
    "even": SyntheticLesionParameters(seed=1),
    "uneven": SyntheticLesionParameters(seed=3, skin_type=3, diameter_mm=6.5, disorder=0.4),
    "hairy": SyntheticLesionParameters(seed=4, skin_type=4, diameter_mm=5.0, hair_count=8),
    "brown-skin": SyntheticLesionParameters(seed=5, skin_type=5, diameter_mm=6.0, disorder=0.3),
    "blotchy": SyntheticLesionParameters(seed=6, diameter_mm=8.0, disorder=0.7),
}


class _DemoVisit(NamedTuple):
    days_ago: int
    patient: Patient
    lesion: Lesion
    appearance: SyntheticLesionParameters
    has_grown: bool | None
    decision: Decision
    findings: ClinicalFindings | None = None


# fmt: off
_ANA = Patient(
    name="Ana Conceição", record_number="004217", birth_date=date(1968, 3, 14), sex=Sex.FEMALE,
    skin_type=3, contact="555 0142", history="Her mother had a melanoma.", consent=Consent.RESEARCH,
    has_family_melanoma_history=True, language="pt")
_JOSE = Patient(
    name="José Muñoz", record_number="003981", birth_date=date(1951, 11, 2), sex=Sex.MALE,
    skin_type=2, contact="555 0177", history="Worked outdoors for 40 years.", consent=Consent.CARE,
    is_immunosuppressed=True, language="es")
_MARGARET = Patient(
    name="Margaret O'Neill", record_number="004455", birth_date=date(1959, 7, 23), sex=Sex.FEMALE,
    skin_type=1, contact="555 0109", consent=Consent.RESEARCH)
_KWAME = Patient(
    name="Kwame Mensah", record_number="004502", birth_date=date(1984, 1, 30), sex=Sex.MALE,
    skin_type=5, consent=Consent.CARE)
_SHOULDER = Lesion(
    patient_id=_ANA.id, region=Region.BACK, side=Laterality.LEFT, view="back", x=0.38, y=0.25)
_FOREARM = Lesion(
    patient_id=_ANA.id, region=Region.FOREARM, side=Laterality.RIGHT, view="front", x=0.19, y=0.43)
_SHIN = Lesion(
    patient_id=_MARGARET.id, region=Region.SHIN, side=Laterality.RIGHT, view="front", x=0.4, y=0.8)
_CHEST = Lesion(
    patient_id=_JOSE.id, region=Region.CHEST, side=Laterality.LEFT, view="front", x=0.6, y=0.26)
_EARLY_SHOULDER = replace(SAMPLE_LESIONS["uneven"], diameter_mm=5.2, disorder=0.1)
_SHIN_FINDINGS = ClinicalFindings(
    size_mm=8.5, duration=LesionDuration.UNDER_1_YEAR, diagnosis=Diagnosis.MELANOMA,
    checklist=frozenset({ChecklistItem.CHANGE_IN_SIZE, ChecklistItem.IRREGULAR_COLOR}))
_CHEST_FINDINGS = ClinicalFindings(
    size_mm=8, duration=LesionDuration.OVER_1_YEAR, diagnosis=Diagnosis.DYSPLASTIC_NEVUS,
    checklist=frozenset({ChecklistItem.IRREGULAR_COLOR}))
_CLINIC_DETAILS = ClinicDetails(
    name="Demo Health Centre", address="1 Example Street\nSampleton", phone="555 0100",
    default_recipient="Dermatology Department\nDemo General Hospital")
_VISITS = (
    _DemoVisit(200, _ANA, _SHOULDER, _EARLY_SHOULDER, False, Decision.WATCH),
    _DemoVisit(95, _ANA, _SHOULDER, SAMPLE_LESIONS["uneven"], True, Decision.WATCH),
    _DemoVisit(95, _ANA, _FOREARM, replace(SAMPLE_LESIONS["even"], skin_type=3), False,
               Decision.DISCHARGE),
    _DemoVisit(40, _MARGARET, _SHIN, SAMPLE_LESIONS["ragged"], True, Decision.URGENT,
               _SHIN_FINDINGS),
    _DemoVisit(12, _JOSE, _CHEST, SAMPLE_LESIONS["blotchy"], None, Decision.ROUTINE,
               _CHEST_FINDINGS),
)
# fmt: on


@dataclass(frozen=True)
class DemoEnvironment:
    clinic: Clinic
    system: FakeSystem
    drive: Drive
    cameras: DemoCameras


def write_sample_photos(directory: Path) -> list[Path]:
    paths = [directory / f"drawn-{name}.jpg" for name in SAMPLE_LESIONS]
    for path, parameters in zip(paths, SAMPLE_LESIONS.values(), strict=True):
        path.write_bytes(render_lesion_jpeg(parameters))
    return paths


def create_empty_demo(directory: Path, photo_paths: Iterable[Path] = ()) -> DemoEnvironment:
    """Return a clinic before setup. Its drive has the sample photos and links to `photo_paths`."""
    drive, system = Drive("DEMO", directory / "DEMO"), FakeSystem()
    drive.path.mkdir(parents=True)
    cameras = DemoCameras([path.read_bytes() for path in write_sample_photos(drive.path)])
    for index, photo_path in enumerate(photo_paths):
        (link_directory := drive.path / str(index)).mkdir()
        (link_directory / photo_path.name).symlink_to(photo_path.resolve())
    clinic = Clinic(
        directory / "clinic",
        argon2_parameters=INSECURE_ARGON2,
        clock=Clock(system.now, is_synchronized=lambda: True),
        drives=DriveLocator(lambda: [drive.path], is_same_disk=lambda *_: False),
    )
    return DemoEnvironment(clinic, system, drive, cameras)


def populate_demo(demo: DemoEnvironment, assessor: Assessor, mapper: Mapper | None = None) -> None:
    """Replay the last months on the demo's fake clock. `mapper` adds a wide photo."""
    now = demo.system.now()
    demo.system.set_clock(now - timedelta(_VISITS[0].days_ago))
    session, _ = demo.clinic.create(ADMINISTRATOR_NAME, DEMO_PASSWORD)
    session.accounts.add_account(CLINICIAN_NAME, DEMO_PASSWORD)
    session.clinic_settings.set_clinic_details(_CLINIC_DETAILS)
    session.patients.register_patient(_KWAME)
    for visit in _VISITS:
        demo.system.set_clock(now - timedelta(visit.days_ago))
        _save_visit(session, assessor, visit, demo.system.now().date())
        if mapper and visit.lesion is _FOREARM:
            session.visits.save_capture(visit.patient.id, _create_wide_capture(mapper))
    demo.system.set_clock(now)
    _complete_melanoma_referral(session, now.date())
    session.destinations.set_workbook_directory(demo.drive.path)
    session.sign_out()


def _save_visit(session: Session, assessor: Assessor, visit: _DemoVisit, day: date) -> None:
    patient = session.patients.register_patient(visit.patient)
    answers = Answers(
        age=patient.compute_age(day),
        region=visit.lesion.region,
        grew=visit.has_grown,
        skin_type=patient.skin_type,
        sex=patient.sex,
    )
    # One hair fewer than the camera's sample, which would otherwise count as a duplicate photo.
    photo = render_lesion_jpeg(replace(visit.appearance, hair_count=3))
    assessments = (assessor.assess(read_photo(photo), answers),)
    capture = NewCapture(
        photo=photo,
        answers=answers,
        mm_per_px=MM_PER_PX,
        photo_type=PhotoType.DERMOSCOPY,
        assessments=assessments,
    )
    is_watched = visit.decision is Decision.WATCH
    follow_up = day + timedelta(weeks=DEFAULT_WATCH_WEEKS) if is_watched else None
    reason = "Even, and unchanged for years." if visit.decision is Decision.DISCHARGE else ""
    plan = Plan(decision=visit.decision, follow_up=follow_up, discharge_reason=reason)
    session.visits.save_captures(patient.id, [capture], visit.lesion, plan, findings=visit.findings)


def _complete_melanoma_referral(session: Session, today: date) -> None:
    """Log the urgent referral's steps up to its outcome, which the patient has not been told."""
    (referral,) = session.patients.open_chart(_MARGARET.id).referrals
    appointment_on = referral.opened_on + timedelta(12)
    record_state = partial(session.referrals.record_state, referral.id)
    record_state(ReferralState.SENT, referral.opened_on)
    record_state(
        ReferralState.BOOKED, referral.opened_on + timedelta(3), appointment_on=appointment_on
    )
    record_state(ReferralState.SEEN, appointment_on, "Listed for excision.")
    biopsy = Biopsy(
        lesion_id=_SHIN.id,
        diagnosis=Diagnosis.MELANOMA,
        taken_on=today - timedelta(9),
        breslow_mm=0.8,
        margins=Margins.CLEAR,
    )
    session.lesions.save_biopsy(biopsy)


def _create_wide_capture(mapper: Mapper) -> NewCapture:
    photo = render_back()
    spots = mapper.find(read_wide(photo))
    spot_map = SpotMap(area=BodyArea.BACK, model_checksum=mapper.bundle.checksum, spots=spots)
    return NewCapture(kind=CaptureKind.WIDE, photo=photo, findings=spot_map.to_findings())
