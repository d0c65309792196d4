"""A temporary clinic and synthetic records, for the tests of records, services and exports."""

import io
import subprocess
import sys
import textwrap
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

from PIL import Image, ImageDraw

from dermakiosk.bodymap.spots import (
    BaselineMatch,
    Change,
    Comparison,
    Spot,
    SpotAppearance,
    SpotChange,
)
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.clock import Clock
from dermakiosk.clinic.drive_markers import DriveLocator
from dermakiosk.domain.biopsy import Biopsy, Diagnosis
from dermakiosk.domain.capture import CaptureKind, NewCapture
from dermakiosk.domain.patient import Consent, Patient
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.domain.spot_map import BaselineComparison, BodyArea, SpotMap
from dermakiosk.domain.task import TaskKind, derive_tasks
from dermakiosk.lesion.answers import Sex
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, Shape
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.records.keyring import INSECURE_ARGON2

REPOSITORY_ROOT = Path(__file__).parents[2]
ADMIN_NAME = "Clinic Administrator"
PASSWORD = "a long enough password"
START_TIME = datetime(2026, 3, 10, 9, 30, tzinfo=timezone(timedelta(hours=-3)))
TODAY = START_TIME.date()


@dataclass
class FakeClock:
    now: datetime = START_TIME
    was_set: bool = True
    boot: str = "first"
    uptime_s: float = 100.0
    clock: Clock = field(init=False)

    def __post_init__(self):
        self.clock = Clock(
            lambda: self.now, lambda: self.was_set, lambda: self.boot, lambda: self.uptime_s
        )

    def advance(self, days):
        self.now += timedelta(days)


def open_clinic(directory, fake_clock=None, **options):
    """A directory counts as a drive if its name has "usb", or its parent's name starts with it."""
    drives = DriveLocator(
        lambda: sorted(directory.parent.glob("usb*")),
        lambda path, _: "usb" not in path.name + path.parent.name[:3],
    )
    defaults = {
        "argon2_parameters": INSECURE_ARGON2,
        "clock": (fake_clock or FakeClock()).clock,
        "drives": drives,
        "run_dispatcher": False,
    }
    return Clinic(directory, **defaults | options)


def create_patient(name="Zoë Quintanilha", record_number="00417", **fields):
    defaults = {"birth_date": date(1961, 7, 23), "sex": Sex.FEMALE, "consent": Consent.RESEARCH}
    return Patient(name=name, record_number=record_number, **defaults | fields)


def create_photo(size=(160, 120), format="JPEG", **options):
    image = Image.new("RGB", size, (222, 176, 150))
    width, height = size
    box = (width * 0.3, height * 0.25, width * 0.7, height * 0.75)
    ImageDraw.Draw(image).ellipse(box, fill=(88, 52, 38))
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def create_assessment(refer=True, kind=ImageKind.DERMOSCOPY):
    risk = 0.62 if refer else 0.02
    return Assessment(
        method=AssessmentMethod.DEFAULT,
        model_checksum="0123456789abcdef",
        kind=kind,
        probabilities={"mel": risk, "nv" if kind == ImageKind.DERMOSCOPY else "nev": 1 - risk},
        risk=risk,
        refer=refer,
        outline=((0.3, 0.5), (0.36, 0.32), (0.5, 0.25), (0.7, 0.5), (0.64, 0.68), (0.5, 0.75)),
        shape=Shape(
            asymmetry=0.12, border_irregularity=1.1, colours=("dark_brown",), diameter_px=64.0
        ),
        heat_map=((0.0, 0.5), (1.0, 0.25)),
    )


def create_close_up(refer=True, **fields):
    """Every call has the same photo, so it is marked as a confirmed duplicate."""
    defaults = {
        "photo": create_photo(),
        "assessments": (create_assessment(refer),),
        "is_duplicate_confirmed": True,
    }
    return NewCapture(**defaults | fields)


def create_wide_capture(links):
    """Return a wide photo with every stored field set. Spot 1 has changed, and spot 2 is new."""
    spots = (
        Spot(1, 60, 80, 12, 10, 0.9, SpotAppearance(0.5, 0.7, 1.1, 0.1)),
        Spot(2, 150, 200, 9, 9),
    )
    changes = (
        SpotChange(1, Change.CHANGED, BaselineMatch(62, 77, 4), 1.5, 1.1),
        SpotChange(2, Change.NEW),
    )
    comparison = Comparison(True, changes, (Spot(7, 20, 20, 8, 8),), (Spot(8, 30, 250, 8, 8),))
    spot_map = SpotMap(
        area=BodyArea.BACK,
        model_checksum="abcdef",
        spots=spots,
        baseline=BaselineComparison("0", date(2026, 1, 5), comparison),
        links=links,
    )
    photo = create_photo((220, 300))
    return NewCapture(
        kind=CaptureKind.WIDE,
        photo=photo,
        findings=spot_map.to_findings(),
        is_duplicate_confirmed=True,
    )


def create_plan(decision, follow_up=None, **fields):
    """Return a valid plan: "watch" defaults to a follow-up 90 days after TODAY."""
    decision = decision and Decision(decision)
    if decision is Decision.WATCH:
        follow_up = follow_up or TODAY + timedelta(90)
    if decision is Decision.DISCHARGE:
        fields.setdefault("discharge_reason", "Clinically a seborrheic keratosis")
    return Plan(decision=decision, follow_up=follow_up, **fields)


def create_biopsy(lesion_id, diagnosis, taken_on=TODAY, **fields):
    return Biopsy(lesion_id=lesion_id, diagnosis=Diagnosis(diagnosis), taken_on=taken_on, **fields)


def list_task_names(session, patient_id):
    """Return the sorted kinds of the patient's open tasks, with a referral as its urgency."""
    names = []
    for task in derive_tasks(session.patients.open_chart(patient_id)):
        urgency = "urgent" if task.is_high_priority else "routine"
        names.append(urgency if task.kind is TaskKind.REFERRAL else task.kind.value)
    return sorted(names)


def run_python(script, *arguments, command_prefix=(), **options):
    """Run `script` in a new process, with this module's names, and `arguments` as `paths`."""
    preamble = "import sys, pathlib; from tests.support.factories import *\n"
    preamble += "paths = [pathlib.Path(argument) for argument in sys.argv[1:]]\n"
    source = preamble + textwrap.dedent(script)
    command = [*command_prefix, sys.executable, "-c", source, *arguments]
    return subprocess.run(
        command, cwd=REPOSITORY_ROOT, capture_output=True, text=True, timeout=120, **options
    )


def flip_byte(path, offset):
    content = bytearray(path.read_bytes())
    content[offset] ^= 0xFF
    path.write_bytes(content)
