import pytest
from tests.support.factories import create_close_up

from dermakiosk.demo.clinic import DEMO_PASSWORD
from dermakiosk.domain.account import Role
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.lesion.assessment import AssessmentMethod


@pytest.fixture
def saved_photo_kiosk(kiosk):
    kiosk.tap("José", "1.", "Dermoscopy")
    return kiosk


def load_capture(kiosk):
    return kiosk.load_chart("José").captures[0]


def test_scale_second_opinion_and_answers_are_saved_at_once(saved_photo_kiosk):
    kiosk = saved_photo_kiosk
    kiosk.tap("Full screen", "Measure")
    for x in (0.25, 0.75):
        kiosk.tap_widget(kiosk.screen.view, kiosk.screen.view.map_to_widget(x, 0.5).toPoint())
    kiosk.tap("20 mm", "Use this scale")
    assert load_capture(kiosk).mm_per_px == pytest.approx(20 / 400, rel=0.01)
    kiosk.tap("Second opinion", "Go back")
    assert load_capture(kiosk).get_assessment(AssessmentMethod.HASCC).probabilities
    kiosk.tap("More", "Correct the answers")
    kiosk.tap("Yes", inside=kiosk.screen.option_groups["bleed"])
    kiosk.tap("Assess")
    assert load_capture(kiosk).answers.bleed is True
    assert "The lesion has bled." in kiosk.text
    assert "meanwhile" not in kiosk.text
    kiosk.tap("Decide", "Urgent referral", "Save")
    assert kiosk.load_chart("José").plans[-1].decision is Decision.URGENT


def test_findings_are_saved_without_a_decision(saved_photo_kiosk):
    saved_photo_kiosk.tap("More", "Your findings", "None of these", "Done")
    findings = saved_photo_kiosk.load_chart("José").clinical_findings[-1]
    assert findings.checklist_score == 0


def test_revision_does_not_hide_a_concurrent_decision(saved_photo_kiosk, other_session, run_locked):
    kiosk, lesion_id = saved_photo_kiosk, load_capture(saved_photo_kiosk).lesion_id
    kiosk.tap("More", "Correct the answers", "Yes")
    run_locked(other_session.lesions.set_plan, lesion_id, Plan(decision=Decision.URGENT))
    kiosk.tap("Assess")
    assert "meanwhile" in kiosk.text
    assert "Urgent referral" in kiosk.text


def test_withdrawal_requires_a_reason_and_is_audited(saved_photo_kiosk):
    kiosk = saved_photo_kiosk
    kiosk.tap("More", "Withdraw the photo", "Withdraw")
    assert "reason" in kiosk.message
    kiosk.tap("It is a duplicate", "Withdraw")
    assert "Withdrawn photos: 1." in kiosk.text
    assert kiosk.load_chart("José").captures == ()
    entries = [entry for entry, _ in kiosk.session.audit.list_entries()]
    (entry,) = [entry for entry in entries if entry.action is AuditAction.WITHDRAWN]
    assert "It is a duplicate" in entry.detail


def test_each_photo_of_a_visit_opens_with_its_own_result(kiosk, other_session):
    patient = kiosk.load_chart("Kwame").patient
    other_session.visits.save_captures(patient.id, [create_close_up(), create_close_up(False)])
    kiosk.tap("Kwame", "1.", "Dermoscopy")
    assert "Another photo or test" not in kiosk.text
    kiosk.tap("Photo 1 of 2")
    assert "Another photo or test" in kiosk.text


def test_capture_only_account_saves_a_follow_up_for_a_clinician_to_decide(kiosk):
    kiosk.session.accounts.add_account("Demo Assistant", DEMO_PASSWORD, Role.CAPTURE_ONLY)
    kiosk.tap("Lock")
    kiosk.sign_in("Demo Assistant")
    kiosk.tap("Ana", "1.")
    assert "Decide" not in kiosk.text
    kiosk.tap("New photo", "Take photo", "Assess")
    assert "Decide" not in kiosk.text
    kiosk.tap("Save for review", "Dermoscopy")
    assert not kiosk.find_widget("Decide").isEnabled()
    kiosk.tap("Lock")
    kiosk.sign_in()
    kiosk.tap("Ana", "1.", "Dermoscopy", "Decide")
    assert "Flicker" in kiosk.text
    kiosk.tap("Continue", "Routine referral", "Save")
    chart = kiosk.load_chart("Ana")
    assert chart.captures[-1].clinician == "Demo Assistant"
    assert chart.plans[-1].decision is Decision.ROUTINE
