import io
import json
import shutil
from datetime import date

import pytest
from tests.records.sample_store import FORMATS_DIRECTORY
from tests.support.factories import ADMIN_NAME, PASSWORD, FakeClock, create_close_up, open_clinic

from dermakiosk.domain.spot_map import SpotMap
from dermakiosk.domain.thermal_capture import get_corrected_outline
from dermakiosk.domain.worklist import WorklistSection
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.records import schema
from dermakiosk.records.errors import MigrationError, NewerStoreError
from dermakiosk.thermal.findings import ThermalFindings
from dermakiosk.thermal.recording.reader import read_recording

CURRENT_FORMAT = schema.get_current_format()
FUTURE_MIGRATION = "ALTER TABLE patients ADD COLUMN nickname TEXT;"


def assert_sample_intact(clinic):
    session = clinic.sign_in("Clinician", PASSWORD)
    assert session.storage.verify_records().errors == ()
    assert len(session.patients.search_patients()) == 2
    assert session.preferences.get_idle_minutes() == 7
    (patient,) = session.patients.search_patients("b-9")
    assert patient.name == "Zoë Quintanilha"
    assert patient.birth_date == date(1961, 7, 23)
    assert patient.skin_type == 2
    chart = session.patients.open_chart(patient.id)
    blurred, assessed, thermal, wide = chart.captures
    first_observation, _ = chart.get_timeline(assessed.lesion_id)
    assert first_observation.lesion.side == "left"
    assert first_observation.plan.decision == "urgent"
    assert first_observation.advice.headline == "Refer"
    assert blurred.get_assessment().retake == "blurred"
    assert assessed.answers == Answers(age=64, region=Region.FOREARM, itch=False, grew=True)
    assert assessed.sliders == HairRemovalParameters(120, 5)
    assert [result.probabilities["mel"] for result in assessed.assessments] == [0.62, 0.75]
    assert assessed.get_assessment().shape.get_diameter_mm(assessed.mm_per_px) == 6.4
    assert read_photo(session.visits.read_photo(assessed.id)).width == 160
    recording, findings = (
        b"".join(session.visits.read_chunks(thermal.id, name))
        for name in ("recording.dkt", "findings.json")
    )
    assert read_recording(io.BytesIO(recording)).get_lesion_mask().sum() == 16
    assert ThermalFindings.from_json(findings).verdict.patients == 44
    assert get_corrected_outline(thermal)[0] == (0.3, 0.3)
    spot_map = SpotMap.from_findings(wide.findings)
    assert spot_map.links == {2: assessed.lesion_id}
    assert [spot_map.get_change(spot) for spot in spot_map.spots] == ["changed", "new"]
    assert_sample_worklist(session)
    session.visits.save_capture(patient.id, create_close_up())


def assert_sample_worklist(session):
    (result,) = session.worklist.list_tasks(WorklistSection.RESULTS)
    assert result.task.diagnosis == "melanoma"
    (referral,) = session.patients.open_chart(result.patient.id).referrals
    assert referral.urgency == "urgent"
    assert referral.opened_on == date(2026, 3, 10)
    assert referral.clinician == ADMIN_NAME
    assert referral.state == "outcome_received"
    reviews = session.worklist.list_tasks(WorklistSection.REVIEWS)
    assert [entry.task.kind for entry in reviews] == ["review", "review", "spot", "spot"]
    assert [entry.task.is_high_priority for entry in reviews] == [True, False, False, False]
    (follow_up,) = session.worklist.list_tasks(WorklistSection.FOLLOW_UPS)
    assert follow_up.task.day == date(2026, 6, 1)


def read_state_format(clinic):
    return json.loads((clinic.directory / "state.json").read_text())["format"]


@pytest.fixture(params=sorted(path.name for path in FORMATS_DIRECTORY.iterdir()))
def sample_directory(request, tmp_path):
    return shutil.copytree(FORMATS_DIRECTORY / request.param, tmp_path / "sample")


@pytest.mark.parametrize("extra_migrations", [(), (FUTURE_MIGRATION,)])
def test_every_format_opens_and_restores_intact(sample_directory, monkeypatch, extra_migrations):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *extra_migrations))
    fake_clock = FakeClock()
    fake_clock.advance(100)
    with open_clinic(sample_directory / "clinic", fake_clock) as clinic:
        assert_sample_intact(clinic)
    with open_clinic(sample_directory / "new", fake_clock) as clinic:
        clinic.restore(sample_directory, "", (sample_directory / "recovery-code.txt").read_text())
        assert_sample_intact(clinic)


def test_older_release_rejects_migrated_store_and_opens_safety_copy(clinic, patient, usb_directory):
    clinic.close()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, FUTURE_MIGRATION))
        clinic.sign_in(ADMIN_NAME, PASSWORD).backups.create_backup(usb_directory)
        clinic.close()
    assert read_state_format(clinic) == CURRENT_FORMAT + 1
    with pytest.raises(NewerStoreError):
        clinic.sign_in(ADMIN_NAME, PASSWORD)
    with pytest.raises(NewerStoreError):
        open_clinic(usb_directory / "new").restore(usb_directory, ADMIN_NAME, PASSWORD)
    store_directory = clinic.directory / "store"
    (store_directory / "before-migration.db").replace(store_directory / "records.db")
    assert clinic.sign_in(ADMIN_NAME, PASSWORD).patients.search_patients() == [patient]


def test_failed_migration_changes_nothing(clinic, patient):
    clinic.close()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM patients", "BROKEN"))
        with pytest.raises(MigrationError):
            clinic.sign_in(ADMIN_NAME, PASSWORD)
    assert read_state_format(clinic) == CURRENT_FORMAT
    assert clinic.sign_in(ADMIN_NAME, PASSWORD).patients.search_patients() == [patient]
