from datetime import date

from tests.support.factories import create_assessment, create_biopsy, create_close_up

from dermakiosk.clinic.worklist import ConfusionCounts
from dermakiosk.records.repositories.biopsies import upsert_biopsy


def test_suggestions_are_compared_with_biopsies(admin_session, patient, fake_clock):
    cases = [(True, "melanoma")] * 3 + [(False, "bowen_disease"), (False, "inconclusive")]
    cases += [(True, "nevus")] * 2 + [(None, "nevus")]
    for refer, diagnosis in cases:
        capture = create_close_up(assessments=() if refer is None else (create_assessment(refer),))
        saved = admin_session.visits.save_capture(patient.id, capture)
        admin_session.lesions.save_biopsy(create_biopsy(saved.lesion_id, diagnosis))
    fake_clock.advance(20)
    excised = admin_session.patients.open_chart(patient.id).lesions[0]
    admin_session.visits.save_capture(patient.id, create_close_up(False), excised)
    reexcision = create_biopsy(excised.id, "other_not_malignant", fake_clock.now.date())
    admin_session.lesions.save_biopsy(reexcision)
    assert admin_session.worklist.compute_confusion_counts() == ConfusionCounts(
        referred_malignant=3,
        missed_malignant=1,
        referred_not_malignant=2,
        not_referred_not_malignant=0,
        without_verdict=1,
    )


def test_stored_biopsy_of_year_one_is_counted(admin_session, patient):
    """Format 1 accepted any past date."""
    lesion_id = admin_session.visits.save_capture(patient.id, create_close_up()).lesion_id
    with admin_session.worklist._store.write_transaction() as db:
        upsert_biopsy(db, create_biopsy(lesion_id, "nevus", date(1, 1, 1)))
    assert admin_session.worklist.compute_confusion_counts().without_verdict == 1
