import subprocess

from tests.support.factories import create_close_up, create_photo, create_plan
from tests.support.ipp_printer import run_printer

from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.referral import ReferralState
from dermakiosk.gui.shared.letter_screen import PagePreview
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.lesion.answers import Region


def read_text(path):
    return " ".join(subprocess.check_output(["pdftotext", path, "-"], text=True).split())


def test_letter_waits_for_a_drive(kiosk):
    drive = kiosk.drives.pop()
    kiosk.tap("José", "Referral letter", "Save to a drive")
    assert "Plug in a USB drive" in kiosk.text
    kiosk.drives.append(drive)
    kiosk.wait_until(lambda: kiosk.find_visible(ListItem))
    kiosk.tap("DEMO")
    (letter_path,) = drive.path.glob("*.pdf")
    assert letter_path.name in kiosk.text


def test_only_selected_lesions_are_in_the_letter_and_marked_sent(kiosk):
    patient = kiosk.load_chart("Kwame").patient
    for region in (Region.NECK, Region.THIGH):
        lesion = Lesion(patient_id=patient.id, region=region)
        capture = create_close_up(photo=create_photo())
        kiosk.session.visits.save_capture(patient.id, capture, lesion, create_plan("urgent"))
    kiosk.tap("Kwame", "Referral letter", "1. Neck", "2. Thigh")
    assert not kiosk.find_visible(PagePreview)
    assert not kiosk.find_widget("Save to a drive").isEnabled()
    kiosk.tap("2. Thigh")
    assert len(kiosk.find_visible(PagePreview)) == 1
    kiosk.fill_fields({"Addressee": "Skin Unit"})
    kiosk.tap("Letter", "Save to a drive")
    text = read_text(next(kiosk.demo.drive.path.glob("*.pdf")))
    assert "Thigh" in text
    assert "Neck" not in text
    assert "Skin Unit" in text
    assert kiosk.load_chart("Kwame").referrals[1].state is ReferralState.TO_SEND
    kiosk.tap("Mark as sent")
    unsent, sent = kiosk.load_chart("Kwame").referrals
    assert unsent.state is ReferralState.TO_SEND
    assert sent.state is ReferralState.SENT
    assert sent.recipient == "Skin Unit"


def test_handout_prints_in_the_language_of_the_patient(kiosk, tmp_path):
    with run_printer(tmp_path / "printer") as printer:
        kiosk.tap("Menu", "Administration", "Printer and paper")
        kiosk.fill_fields({"Printer address": printer.get_url()})
        kiosk.tap("US Letter", "Save")
        kiosk.go_home()
        kiosk.tap("Ana", "Referral letter", "Print")
    assert "Sent to the printer" in kiosk.text
    (job,) = printer.list_jobs()
    assert "Seu exame de pele" in read_text(job)
    assert "(letter)" in subprocess.check_output(["pdfinfo", job], text=True)
    kiosk.tap("Done", "Print")
    assert "cannot be reached" in kiosk.message
