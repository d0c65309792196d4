"""Touchscreen wording for errors about patients, lesions, captures and referrals."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "record.not_found": QT_TRANSLATE_NOOP(
        "kiosk", "This record no longer exists. It may have been merged or erased."
    ),
    "record.concurrent_modification": QT_TRANSLATE_NOOP(
        "kiosk",
        "Not saved: this lesion's record changed meanwhile. Go back, read it and decide again.",
    ),
    "input.too_long": QT_TRANSLATE_NOOP("kiosk", "This text is too long. Shorten it."),
    "input.name_missing": QT_TRANSLATE_NOOP("kiosk", "Enter a name."),
    "input.password_too_short": QT_TRANSLATE_NOOP(
        "kiosk", "A password needs 12 characters or more."
    ),
    "patient.birth_in_future": QT_TRANSLATE_NOOP(
        "kiosk", "The birth date is in the future. Check it."
    ),
    "patient.birth_too_early": QT_TRANSLATE_NOOP(
        "kiosk", "The birth date is too long ago. Check its year."
    ),
    "patient.invalid_skin_type": QT_TRANSLATE_NOOP("kiosk", "The skin type is one of I to VI."),
    "patient.duplicate_record_number": QT_TRANSLATE_NOOP(
        "kiosk", "Another patient has this record number."
    ),
    "patient.merge_with_self": QT_TRANSLATE_NOOP("kiosk", "Choose two different records to merge."),
    "lesion.other_patient": QT_TRANSLATE_NOOP(
        "kiosk", "This lesion belongs to another patient. Choose the lesion again."
    ),
    "plan.follow_up_missing": QT_TRANSLATE_NOOP(
        "kiosk", "A lesion to watch needs a follow-up date."
    ),
    "plan.follow_up_before_visit": QT_TRANSLATE_NOOP(
        "kiosk", "The follow-up date is before the visit. Check it."
    ),
    "plan.follow_up_too_late": QT_TRANSLATE_NOOP(
        "kiosk", "The follow-up date is more than {max_years} years away. Check its year."
    ),
    "biopsy.in_future": QT_TRANSLATE_NOOP("kiosk", "The biopsy date is in the future. Check it."),
    "biopsy.before_birth": QT_TRANSLATE_NOOP(
        "kiosk", "The biopsy date is before the patient's birth. Check it."
    ),
    "biopsy.too_old": QT_TRANSLATE_NOOP(
        "kiosk", "The biopsy date is too long ago. Check its year."
    ),
    "capture.no_photo": QT_TRANSLATE_NOOP("kiosk", "There is no photo to save. Take one first."),
    "capture.other_patient": QT_TRANSLATE_NOOP("kiosk", "This photo is saved for another patient."),
    "capture.empty_recording": QT_TRANSLATE_NOOP(
        "kiosk", "The recording is empty. Record it again."
    ),
    "capture.consent_refused": QT_TRANSLATE_NOOP(
        "kiosk", "This patient has refused photos. Change the consent in their record first."
    ),
    "capture.duplicate_photo": QT_TRANSLATE_NOOP(
        "kiosk", "This photo is already saved for another patient. Check that it is the right one."
    ),
    "capture.withdrawn": QT_TRANSLATE_NOOP("kiosk", "This photo was withdrawn."),
    "input.reason_missing": QT_TRANSLATE_NOOP("kiosk", "Enter the reason."),
    "plan.discharge_reason_missing": QT_TRANSLATE_NOOP(
        "kiosk", "Enter your reason for discharging a lesion that was to be referred."
    ),
    "findings.invalid_size": QT_TRANSLATE_NOOP(
        "kiosk", "The size must be above 0 and at most {max_mm} mm."
    ),
    "biopsy.breslow_without_melanoma": QT_TRANSLATE_NOOP(
        "kiosk", "Only an invasive melanoma has a Breslow depth."
    ),
    "biopsy.invalid_breslow": QT_TRANSLATE_NOOP(
        "kiosk", "The Breslow depth must be above 0 and at most {max_mm} mm."
    ),
    "biopsy.breslow_not_number": QT_TRANSLATE_NOOP(
        "kiosk", "Enter the Breslow depth as a number, such as 0.8."
    ),
    "biopsy.margins_without_biopsy": QT_TRANSLATE_NOOP(
        "kiosk", "A lesion that was not biopsied has no margins."
    ),
    "referral.closed": QT_TRANSLATE_NOOP(
        "kiosk", "This referral already has an outcome, or was cancelled."
    ),
    "referral.invalid_day": QT_TRANSLATE_NOOP(
        "kiosk", "The date must lie between the day of the referral and today."
    ),
    "referral.invalid_appointment": QT_TRANSLATE_NOOP(
        "kiosk",
        "The appointment is before the referral, or more than {max_years} years away. Check its"
        " date.",
    ),
    "overdue.invalid_limit": QT_TRANSLATE_NOOP(
        "kiosk", "Each limit must be from 0 to {max_days} days."
    ),
    "overdue.unordered_limits": QT_TRANSLATE_NOOP(
        "kiosk", "The urgent limit must lie between the limit for sending and the routine limit."
    ),
}
