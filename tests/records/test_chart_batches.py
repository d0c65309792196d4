from tests.support.factories import (
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
    create_wide_capture,
)

from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.records.repositories.chart_batches import iterate_charts
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.patients import list_patients


def test_batched_charts_equal_individually_loaded_charts(admin_session, patient, fake_clock):
    session = admin_session
    session.patients.register_patient(create_patient("Otto Brandt", "9"))
    for _ in range(2):
        first, second = create_close_up(), create_close_up()
        findings = ClinicalFindings(size_mm=4)
        session.visits.save_captures(
            patient.id, [first, second], None, create_plan("urgent"), findings=findings
        )
        session.corrections.withdraw_capture(second.id, "Wrong patient")
        session.visits.save_capture(patient.id, create_wide_capture({}))
        lesion_id = session.patients.open_chart(patient.id).get_capture(first.id).lesion_id
        session.lesions.save_biopsy(create_biopsy(lesion_id, "nevus", fake_clock.now.date()))
        fake_clock.advance(30)
    with session._access.read_transaction() as db:
        patients = list_patients(db)
        expected = [load_chart(db, listed.id) for listed in patients]
        assert all(vars(expected[0]).values())
        assert list(iterate_charts(db, patients)) == expected
        march_chart = load_chart(db, patient.id, expected[0].visits[0].id)
        assert list(iterate_charts(db, patients[:1], "2026-03")) == [march_chart]
