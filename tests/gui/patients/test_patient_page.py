from tests.support.factories import create_biopsy, create_close_up


def test_later_visits_and_results_do_not_hide_a_melanoma(kiosk, other_session):
    chart = kiosk.load_chart("Margaret")
    (melanoma,), (lesion,) = chart.biopsies, chart.lesions
    nevus = create_biopsy(lesion.id, "nevus", melanoma.taken_on)
    other_session.lesions.save_biopsy(nevus, is_disclosed=True)
    other_session.visits.save_capture(chart.patient.id, create_close_up(False), lesion)
    kiosk.tap("Margaret")
    assert kiosk.find_widget("1.").badge[0] == "Patient not told"
    assert kiosk.find_widget("1.").detail.startswith("Melanoma")
    other_session.lesions.mark_disclosed(melanoma.id)
    kiosk.tap("Go back", "Margaret")
    assert kiosk.find_widget("1.").badge[0] == "Review, undecided"
    assert kiosk.find_widget("1.").detail.startswith("Melanoma")


def test_old_discharge_is_not_shown_beside_a_new_refer(kiosk, other_session):
    kiosk.tap("Ana")
    assert kiosk.find_widget("2.").badge[0] == "Discharge"
    lesion = kiosk.screen.chart.lesions[1]
    other_session.visits.save_capture(lesion.patient_id, create_close_up(), lesion)
    kiosk.tap("Go back", "Ana")
    assert kiosk.find_widget("2.").badge[0] == "Refer, undecided"
    assert "Discharge" not in kiosk.text


def test_risk_factors_are_edited_and_displayed(kiosk):
    kiosk.tap("Kwame", "More", "Correct the record")
    kiosk.tap("Yes", inside=kiosk.screen._risk_factors["has_melanoma_history"])
    kiosk.tap("No", inside=kiosk.screen._risk_factors["is_immunosuppressed"])
    kiosk.tap("Save")
    patient = kiosk.load_chart("Kwame").patient
    assert patient.is_immunosuppressed is False
    assert patient.has_family_melanoma_history is None
    assert "Previous melanoma" in kiosk.text
    assert "Immunosuppressed" not in kiosk.text
