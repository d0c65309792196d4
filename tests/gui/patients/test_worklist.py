from dataclasses import replace
from datetime import timedelta

from tests.support.factories import (
    create_biopsy,
    create_close_up,
    create_wide_capture,
)

from dermakiosk.demo.clinic import DEMO_PASSWORD
from dermakiosk.domain.account import Role
from dermakiosk.domain.biopsy import Diagnosis
from dermakiosk.gui.bodymap.spot_detail import SpotDetailScreen
from dermakiosk.gui.patients import worklist
from dermakiosk.gui.widgets.list_items import ListItem


def test_home_leads_to_overdue_work(kiosk):
    assert "Referrals: 1 · Follow-ups: 1" in kiosk.text
    assert kiosk.find_widget("José").badge[0] == "Routine referral"
    assert kiosk.find_widget("Ana").badge[0] == "Overdue"
    kiosk.tap("See what is overdue")
    item = kiosk.find_widget("José")
    assert item.badge[0] == "Routine referral · Overdue"
    assert item.detail.startswith("To send · 12 days")


def test_administrator_changes_overdue_limits(kiosk):
    kiosk.tap("Menu", "Administration", "Overdue limits")
    kiosk.fill_fields({"Not sent": "20"})
    kiosk.tap("Save")
    assert "urgent limit must lie between" in kiosk.message
    kiosk.fill_fields({"Not sent": "12"})
    kiosk.tap("Save")
    kiosk.go_home()
    assert "Overdue work\nFollow-ups: 1" in kiosk.text


def test_capture_only_account_has_no_worklist(kiosk):
    kiosk.session.accounts.add_account("Nurse", DEMO_PASSWORD, Role.CAPTURE_ONLY)
    kiosk.tap("Lock")
    kiosk.sign_in("Nurse")
    assert "Worklist" not in kiosk.text
    kiosk.tap("José")
    assert not kiosk.find_widget("Referral letter").isEnabled()
    assert not kiosk.message


def test_worklist_keeps_its_page_until_the_page_is_empty(kiosk, other_session, monkeypatch):
    monkeypatch.setattr(worklist, "PAGE_SIZE", 1)
    for name, refer in (("Kwame", False), ("José", True)):
        patient = kiosk.load_chart(name).patient
        other_session.visits.save_capture(patient.id, create_close_up(refer))
    kiosk.tap("Worklist", "To review", "Next")
    assert kiosk.find_widget("Kwame").badge[0] == "Review, undecided"
    kiosk.tap("Kwame", "Go back", "Go back")
    assert "2–2 / 2" in kiosk.text
    kiosk.tap("Kwame")
    other_session.lesions.save_biopsy(
        create_biopsy(kiosk.screen.lesion.id, "nevus", kiosk.context.today)
    )
    kiosk.tap("Go back", "Go back")
    assert [item.label for item in kiosk.find_visible(ListItem)] == ["José Muñoz"]


def test_spot_task_opens_its_spot(kiosk, other_session):
    other_session.visits.save_capture(kiosk.load_chart("Kwame").patient.id, create_wide_capture({}))
    kiosk.tap("Worklist", "To review")
    assert [item.badge[0] for item in kiosk.find_visible(ListItem)] == ["Changed spot", "New spot"]
    kiosk.tap("Kwame")
    assert isinstance(kiosk.screen, SpotDetailScreen)


def test_open_form_does_not_undo_a_concurrent_biopsy_correction(kiosk, other_session, run_locked):
    lesion, day = kiosk.load_chart("José").lesions[0], kiosk.context.today - timedelta(1)
    biopsy = other_session.lesions.save_biopsy(create_biopsy(lesion.id, "inconclusive", day))
    melanoma = replace(biopsy, diagnosis=Diagnosis.MELANOMA)
    kiosk.tap("Worklist", "José", "More", "Correct the outcome")
    run_locked(other_session.lesions.save_biopsy, melanoma)
    kiosk.tap("The patient has been told", "Save")
    assert "changed meanwhile" in kiosk.message
    kiosk.tap("Go back", "Discard")
    (stored,) = kiosk.load_chart("José").biopsies
    assert stored.diagnosis is Diagnosis.MELANOMA
    assert stored.needs_disclosure
