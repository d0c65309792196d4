import re
import subprocess
from dataclasses import replace
from datetime import timedelta

import pytest
from tests.support.factories import (
    ADMIN_NAME,
    TODAY,
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
    create_wide_capture,
    flip_byte,
)
from tests.support.thermal_factories import create_sample_thermal_capture

from dermakiosk.clinic.errors import PermissionDeniedError
from dermakiosk.clinic.letters import DocumentKind, DocumentRequest
from dermakiosk.domain.biopsy import Diagnosis, Margins
from dermakiosk.domain.capture import PhotoType
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings, LesionDuration
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.domain.patient import Consent
from dermakiosk.exports.letter.typesetting import PaperSize
from dermakiosk.lesion.answers import Answers, Region


def run_poppler(*command):
    return subprocess.check_output(command, text=True)


def read_text(path):
    return " ".join(run_poppler("pdftotext", "-raw", path, "-").split())


def count_pages(path):
    return int(re.search(r"Pages: +(\d+)", run_poppler("pdfinfo", path))[1])


def count_images(path):
    return run_poppler("pdfimages", "-list", path).count("jpeg")


def save_lesion(session, patient, decision, **plan_fields):
    plan = create_plan(decision, **plan_fields)
    return session.visits.save_capture(patient.id, create_close_up(False), plan=plan).lesion_id


@pytest.fixture
def save_document(admin_session, usb_directory):
    def save_document(patient, *lesion_ids, **options):
        request = DocumentRequest(patient_id=patient.id, lesion_ids=lesion_ids, **options)
        return admin_session.letters.save_document(request, usb_directory).path

    return save_document


@pytest.fixture
def referred_lesion(admin_session, clinician_session, patient, fake_clock):
    """An urgent referral with findings, three baselines, and an earlier melanoma elsewhere."""
    details = ClinicDetails(name="North Clinic", address="1 Road\nTown", phone="555 0100")
    admin_session.clinic_settings.set_clinic_details(details)
    admin_session.patients.correct_patient(
        replace(patient, history="Hypertension. " * 12, contact="555 0142", skin_type=2)
    )
    biopsy = create_biopsy(save_lesion(admin_session, patient, None), "melanoma")
    admin_session.lesions.save_biopsy(replace(biopsy, breslow_mm=0.8, margins=Margins.CLEAR))
    lesion = Lesion(
        patient_id=patient.id, region=Region.BACK, side=Laterality.LEFT, view="back", x=0.4, y=0.3
    )
    baselines = [create_close_up(False, photo_type=photo_type) for photo_type in PhotoType]
    admin_session.visits.save_captures(patient.id, baselines, lesion, create_plan("watch"))
    fake_clock.advance(90)
    answers = Answers(grew=True, bleed=False)
    photos = [create_close_up(photo_type=photo_type, answers=answers) for photo_type in PhotoType]
    findings = ClinicalFindings(
        size_mm=7.5,
        duration=LesionDuration.OVER_1_YEAR,
        diagnosis=Diagnosis.MELANOMA,
        checklist=frozenset({ChecklistItem.CHANGE_IN_SIZE}),
    )
    plan = create_plan("urgent", notes="Darker at one edge.")
    clinician_session.visits.save_captures(patient.id, photos, lesion, plan, findings=findings)
    return lesion


@pytest.mark.parametrize("paper_size", PaperSize)
def test_one_lesion_fits_one_page_in_reading_order(
    admin_session, patient, referred_lesion, save_document, paper_size
):
    admin_session.destinations.set_paper_size(paper_size)
    path = save_document(patient, referred_lesion.id, recipient="Skin Unit")
    assert count_pages(path) == 1
    assert count_images(path) == 6
    assert len(list(path.parent.glob(f"{path.stem}-photos/lesion-2-*.jpg"))) == 6
    remaining_text = read_text(path)
    assert remaining_text.startswith("Urgent referral")
    for expected in (
        *("Suspected diagnosis: Melanoma. It has grown.", patient.name, "23 Jul 1961", "00417"),
        *("North Clinic", "Skin Unit", "Previous melanoma", "Melanoma, Breslow 0.8 mm, clear"),
        *("Back, left side", "It has not bled.", "7.5 mm", "checklist: 3", "Darker at one edge."),
        *("Baseline, 10 Mar 2026", "suggestion: Refer.", "Clinician", f"prepared by {ADMIN_NAME}"),
    ):
        assert expected in remaining_text
        remaining_text = remaining_text.partition(expected)[2]


def test_refused_consent_leaves_out_photos_and_model_result(
    admin_session, patient, referred_lesion, save_document, usb_directory
):
    admin_session.visits.save_capture(patient.id, create_wide_capture({}))
    admin_session.patients.correct_patient(replace(patient, consent=Consent.REFUSED))
    path = save_document(patient, referred_lesion.id, has_enclosures=True)
    assert list(usb_directory.iterdir()) == [path]
    assert count_images(path) == 0
    assert "refused consent to photos" in read_text(path)
    assert "suggestion" not in read_text(path)


def test_most_urgent_lesion_leads(admin_session, patient, save_document):
    decisions = ("watch", "routine", "urgent")
    lesion_ids = [save_lesion(admin_session, patient, decision) for decision in decisions]
    path = save_document(patient, *lesion_ids)
    assert count_pages(path) <= 2
    assert re.match(r"Urgent referral .* lesion 3 .* lesion 2 .* Watch", read_text(path))


def test_canceled_referral_is_not_presented_as_a_referral(admin_session, patient, save_document):
    lesion_id = save_lesion(admin_session, patient, "urgent")
    (referral,) = admin_session.patients.open_chart(patient.id).referrals
    admin_session.referrals.cancel_referral(referral.id, "Entered for the wrong lesion")
    assert "Urgent" not in read_text(save_document(patient, lesion_id))


def test_user_text_is_neither_markup_nor_translated_nor_cut(admin_session, save_document):
    name, notes = "Nguyễn Ελευθερίου-Ђорђевић <b>&amp;", '#read("page.typ") *Refer* {site}'
    history = "Long history. " * 700 + "End."
    patient = admin_session.patients.register_patient(create_patient(name, history=history))
    lesion_id = save_lesion(admin_session, patient, "urgent", notes=notes)
    path = save_document(patient, lesion_id, translate=lambda text: text.replace("Notes", "NOTES"))
    text = read_text(path)
    assert name in text
    assert f"NOTES {notes}" in text
    assert "history. End." in text
    assert "Nguy" not in path.name


@pytest.mark.parametrize(
    ("name", "font"),
    [
        ("محمد علي", "Arabic"),
        ("דוד כהן", "Hebrew"),
        ("李明", "WenQuanYi|CJK"),
        ("प्रिया", "Devanagari"),
    ],
)
def test_name_prints_in_its_script(admin_session, save_document, name, font):
    patient = admin_session.patients.register_patient(create_patient(name))
    path = save_document(patient, save_lesion(admin_session, patient, "urgent"))
    assert name in run_poppler("pdftotext", path, "-")
    assert re.search(font, run_poppler("pdffonts", path))
    assert "by hand" not in read_text(path)


def test_missing_glyph_is_pointed_out(admin_session, patient, save_document):
    lesion_id = save_lesion(admin_session, patient, "urgent", notes="\U0010fff0")
    assert "Write it in by hand." in read_text(save_document(patient, lesion_id))


def test_enclosures_are_optional(admin_session, patient, save_document):
    visits, lesion_id = admin_session.visits, save_lesion(admin_session, patient, "urgent")
    lesion = admin_session.patients.open_chart(patient.id).get_lesion(lesion_id)
    visits.save_capture(
        patient.id, create_sample_thermal_capture(visits.create_attachment()), lesion
    )
    visits.save_capture(patient.id, create_wide_capture({2: lesion_id}))
    assert count_pages(save_document(patient, lesion_id)) == 1
    path = save_document(patient, lesion_id, has_enclosures=True)
    assert count_images(path) == 5
    for expected in ("#2 = Lesion 1", "Thermal result Refer", "+1.00 °C"):
        assert expected in read_text(path)
    assert count_images(save_document(patient, has_enclosures=True)) == 1


def test_corrupt_photo_does_not_block_a_referral(clinic, admin_session, patient, usb_directory):
    lesion_id = save_lesion(admin_session, patient, "urgent")
    flip_byte(next(clinic.directory.glob("store/files/*/*")), 40)
    request = DocumentRequest(patient_id=patient.id, lesion_ids=(lesion_id,))
    document = admin_session.letters.save_document(request, usb_directory)
    assert "could not be read" in read_text(document.path)
    assert document.corrupt_photo_count == 1


def test_clinician_needs_an_approved_drive(
    tmp_path, admin_session, clinician_session, patient, usb_directory
):
    lesion_id = save_lesion(clinician_session, patient, "urgent")
    request = DocumentRequest(patient_id=patient.id, lesion_ids=(lesion_id,))
    with pytest.raises(ValidationError, match="same card or disk"):
        admin_session.letters.save_document(request, tmp_path)
    with pytest.raises(PermissionDeniedError):
        clinician_session.letters.save_document(request, usb_directory)
    admin_session.destinations.approve_directory(usb_directory)
    paths = {clinician_session.letters.save_document(request, usb_directory).path for _ in range(2)}
    assert set(usb_directory.glob("*.pdf")) == paths
    assert len(paths) == 2


def test_handout_fits_one_page_and_gives_each_decision(admin_session, patient, save_document):
    lesion_ids = [
        *(save_lesion(admin_session, patient, d) for d in ("urgent", "routine", "discharge", None)),
        save_lesion(admin_session, patient, "watch", follow_up=TODAY + timedelta(30)),
    ]
    path = save_document(patient, *lesion_ids, kind=DocumentKind.HANDOUT)
    assert list(path.parent.iterdir()) == [path]
    assert count_pages(path) == 1
    text = read_text(path)
    for expected in ("urgently", "Come back on 9 Apr 2026.", "No further check", "bleeds"):
        assert expected in text
    assert "suggest" not in text


def test_handout_does_not_repeat_a_discharge_after_a_new_photo(
    admin_session, patient, save_document, fake_clock
):
    lesion_id = save_lesion(admin_session, patient, "discharge")
    fake_clock.advance(60)
    lesion = admin_session.patients.open_chart(patient.id).get_lesion(lesion_id)
    admin_session.visits.save_capture(patient.id, create_close_up(), lesion)
    text = read_text(save_document(patient, lesion_id, kind=DocumentKind.HANDOUT))
    assert "No further check" not in text
    assert "will review" in text
