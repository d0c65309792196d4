"""English labels for coded values. Screens and letters translate them when they show them."""

from dermakiosk.domain.account import Role
from dermakiosk.domain.biopsy import Diagnosis, Margins
from dermakiosk.domain.capture import CaptureKind, PhotoType
from dermakiosk.domain.clinical_findings import ChecklistItem, LesionDuration
from dermakiosk.domain.lesion import Laterality
from dermakiosk.domain.patient import Consent
from dermakiosk.domain.plan import Decision
from dermakiosk.domain.referral import ReferralState, Urgency
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.lesion.advice import Headline
from dermakiosk.lesion.answers import Region, Sex
from dermakiosk.lesion.classes import ImageKind

QUESTION_LABELS = {
    "itch": QT_TRANSLATE_NOOP("kiosk", "Does it itch?"),
    "grew": QT_TRANSLATE_NOOP("kiosk", "Has it grown?"),
    "hurt": QT_TRANSLATE_NOOP("kiosk", "Does it hurt?"),
    "changed": QT_TRANSLATE_NOOP("kiosk", "Has it changed?"),
    "bleed": QT_TRANSLATE_NOOP("kiosk", "Has it bled?"),
    "elevation": QT_TRANSLATE_NOOP("kiosk", "Is it raised?"),
}
SYMPTOM_LABELS = {
    "itch": QT_TRANSLATE_NOOP("kiosk", "Itches"),
    "grew": QT_TRANSLATE_NOOP("kiosk", "Has grown"),
    "hurt": QT_TRANSLATE_NOOP("kiosk", "Hurts"),
    "changed": QT_TRANSLATE_NOOP("kiosk", "Has changed"),
    "bleed": QT_TRANSLATE_NOOP("kiosk", "Has bled"),
    "elevation": QT_TRANSLATE_NOOP("kiosk", "Raised"),
}
ANSWER_LABELS = {
    True: QT_TRANSLATE_NOOP("kiosk", "Yes"),
    False: QT_TRANSLATE_NOOP("kiosk", "No"),
    None: QT_TRANSLATE_NOOP("kiosk", "Don't know"),
}
IMAGE_KIND_LABELS = {
    ImageKind.DERMOSCOPY: QT_TRANSLATE_NOOP("kiosk", "Dermoscopy"),
    ImageKind.PHOTO: QT_TRANSLATE_NOOP("kiosk", "Ordinary photo"),
}
CAPTURE_KIND_LABELS = {
    CaptureKind.CLOSE_UP: QT_TRANSLATE_NOOP("kiosk", "Close-up"),
    CaptureKind.WIDE: QT_TRANSLATE_NOOP("kiosk", "Wide photo"),
    CaptureKind.THERMAL: QT_TRANSLATE_NOOP("kiosk", "Thermography"),
}
REGION_LABELS = {
    Region.SCALP: QT_TRANSLATE_NOOP("kiosk", "Scalp"),
    Region.FACE: QT_TRANSLATE_NOOP("kiosk", "Face"),
    Region.NOSE: QT_TRANSLATE_NOOP("kiosk", "Nose"),
    Region.EAR: QT_TRANSLATE_NOOP("kiosk", "Ear"),
    Region.LIP: QT_TRANSLATE_NOOP("kiosk", "Lip"),
    Region.NECK: QT_TRANSLATE_NOOP("kiosk", "Neck"),
    Region.CHEST: QT_TRANSLATE_NOOP("kiosk", "Chest"),
    Region.ABDOMEN: QT_TRANSLATE_NOOP("kiosk", "Abdomen"),
    Region.BACK: QT_TRANSLATE_NOOP("kiosk", "Back"),
    Region.BUTTOCK: QT_TRANSLATE_NOOP("kiosk", "Buttock"),
    Region.GROIN: QT_TRANSLATE_NOOP("kiosk", "Groin"),
    Region.ARM: QT_TRANSLATE_NOOP("kiosk", "Upper arm"),
    Region.FOREARM: QT_TRANSLATE_NOOP("kiosk", "Forearm"),
    Region.HAND: QT_TRANSLATE_NOOP("kiosk", "Hand"),
    Region.PALM: QT_TRANSLATE_NOOP("kiosk", "Palm"),
    Region.THIGH: QT_TRANSLATE_NOOP("kiosk", "Thigh"),
    Region.SHIN: QT_TRANSLATE_NOOP("kiosk", "Lower leg"),
    Region.FOOT: QT_TRANSLATE_NOOP("kiosk", "Foot"),
    Region.SOLE: QT_TRANSLATE_NOOP("kiosk", "Sole"),
    Region.NAIL: QT_TRANSLATE_NOOP("kiosk", "Nail"),
    Region.MUCOSA: QT_TRANSLATE_NOOP("kiosk", "Mucosa"),
}
LATERALITY_LABELS = {
    Laterality.LEFT: QT_TRANSLATE_NOOP("kiosk", "left side"),
    Laterality.RIGHT: QT_TRANSLATE_NOOP("kiosk", "right side"),
}
SEX_LABELS = {
    Sex.FEMALE: QT_TRANSLATE_NOOP("kiosk", "Female"),
    Sex.MALE: QT_TRANSLATE_NOOP("kiosk", "Male"),
    Sex.OTHER: QT_TRANSLATE_NOOP("kiosk", "Other"),
}
SKIN_TYPE_LABELS = dict(enumerate(("I", "II", "III", "IV", "V", "VI"), start=1))
CONSENT_LABELS = {
    Consent.CARE: QT_TRANSLATE_NOOP("kiosk", "Care only"),
    Consent.RESEARCH: QT_TRANSLATE_NOOP("kiosk", "Care and research"),
    Consent.REFUSED: QT_TRANSLATE_NOOP("kiosk", "Refused"),
}
ROLE_LABELS = {
    Role.CAPTURE_ONLY: QT_TRANSLATE_NOOP("kiosk", "Photos only"),
    Role.CLINICIAN: QT_TRANSLATE_NOOP("kiosk", "Clinician"),
    Role.ADMINISTRATOR: QT_TRANSLATE_NOOP("kiosk", "Administrator"),
}
DECISION_LABELS = {
    Decision.URGENT: QT_TRANSLATE_NOOP("kiosk", "Urgent referral"),
    Decision.ROUTINE: QT_TRANSLATE_NOOP("kiosk", "Routine referral"),
    Decision.WATCH: QT_TRANSLATE_NOOP("kiosk", "Watch"),
    Decision.DISCHARGE: QT_TRANSLATE_NOOP("kiosk", "Discharge"),
}
DIAGNOSIS_LABELS = {
    Diagnosis.MELANOMA: QT_TRANSLATE_NOOP("kiosk", "Melanoma"),
    Diagnosis.MELANOMA_IN_SITU: QT_TRANSLATE_NOOP("kiosk", "Melanoma in situ"),
    Diagnosis.BASAL_CELL_CARCINOMA: QT_TRANSLATE_NOOP("kiosk", "Basal cell carcinoma"),
    Diagnosis.SQUAMOUS_CELL_CARCINOMA: QT_TRANSLATE_NOOP("kiosk", "Squamous cell carcinoma"),
    Diagnosis.BOWEN_DISEASE: QT_TRANSLATE_NOOP("kiosk", "Bowen's disease"),
    Diagnosis.OTHER_MALIGNANT: QT_TRANSLATE_NOOP("kiosk", "Other, malignant"),
    Diagnosis.ACTINIC_KERATOSIS: QT_TRANSLATE_NOOP("kiosk", "Actinic keratosis"),
    Diagnosis.DYSPLASTIC_NEVUS: QT_TRANSLATE_NOOP("kiosk", "Dysplastic nevus"),
    Diagnosis.NEVUS: QT_TRANSLATE_NOOP("kiosk", "Mole (nevus)"),
    Diagnosis.SEBORRHEIC_KERATOSIS: QT_TRANSLATE_NOOP("kiosk", "Seborrheic keratosis"),
    Diagnosis.SOLAR_LENTIGO: QT_TRANSLATE_NOOP("kiosk", "Solar lentigo"),
    Diagnosis.DERMATOFIBROMA: QT_TRANSLATE_NOOP("kiosk", "Dermatofibroma"),
    Diagnosis.VASCULAR_LESION: QT_TRANSLATE_NOOP("kiosk", "Vascular lesion"),
    Diagnosis.OTHER_NOT_MALIGNANT: QT_TRANSLATE_NOOP("kiosk", "Other, not malignant"),
    Diagnosis.INCONCLUSIVE: QT_TRANSLATE_NOOP("kiosk", "Inconclusive"),
    Diagnosis.NOT_BIOPSIED: QT_TRANSLATE_NOOP("kiosk", "Seen, not biopsied"),
}
CLINICAL_DIAGNOSIS_LABELS: dict[Diagnosis, str] = {
    diagnosis: label
    for diagnosis, label in DIAGNOSIS_LABELS.items()
    if diagnosis.is_malignant is not None and diagnosis is not Diagnosis.MELANOMA_IN_SITU
}
"""The diagnoses that a clinician can make without histology."""
MARGIN_LABELS = {
    Margins.CLEAR: QT_TRANSLATE_NOOP("kiosk", "Clear margins"),
    Margins.INCOMPLETE: QT_TRANSLATE_NOOP("kiosk", "Incomplete margins"),
}
PHOTO_TYPE_LABELS = {
    PhotoType.OVERVIEW: QT_TRANSLATE_NOOP("kiosk", "Overview"),
    PhotoType.CLOSE_UP: QT_TRANSLATE_NOOP("kiosk", "Close-up"),
    PhotoType.DERMOSCOPY: QT_TRANSLATE_NOOP("kiosk", "Dermoscopy"),
}
RISK_FACTOR_LABELS = {
    "is_immunosuppressed": QT_TRANSLATE_NOOP("kiosk", "Immunosuppressed"),
    "has_melanoma_history": QT_TRANSLATE_NOOP("kiosk", "Previous melanoma"),
    "has_family_melanoma_history": QT_TRANSLATE_NOOP("kiosk", "Melanoma in the family"),
}
CHECKLIST_LABELS = {
    ChecklistItem.CHANGE_IN_SIZE: QT_TRANSLATE_NOOP("kiosk", "Change in size"),
    ChecklistItem.IRREGULAR_SHAPE: QT_TRANSLATE_NOOP("kiosk", "Irregular shape"),
    ChecklistItem.IRREGULAR_COLOR: QT_TRANSLATE_NOOP("kiosk", "Irregular colour"),
    ChecklistItem.LARGE_DIAMETER: QT_TRANSLATE_NOOP("kiosk", "7 mm or more"),
    ChecklistItem.INFLAMMATION: QT_TRANSLATE_NOOP("kiosk", "Inflammation"),
    ChecklistItem.OOZING: QT_TRANSLATE_NOOP("kiosk", "Oozing"),
    ChecklistItem.CHANGE_IN_SENSATION: QT_TRANSLATE_NOOP("kiosk", "Change in sensation"),
}
DURATION_LABELS = {
    LesionDuration.UNDER_1_MONTH: QT_TRANSLATE_NOOP("kiosk", "Under 1 month"),
    LesionDuration.UNDER_6_MONTHS: QT_TRANSLATE_NOOP("kiosk", "1 to 6 months"),
    LesionDuration.UNDER_1_YEAR: QT_TRANSLATE_NOOP("kiosk", "6 to 12 months"),
    LesionDuration.OVER_1_YEAR: QT_TRANSLATE_NOOP("kiosk", "Over 1 year"),
    LesionDuration.SINCE_CHILDHOOD: QT_TRANSLATE_NOOP("kiosk", "Since childhood"),
}
URGENCY_LABELS = {urgency: DECISION_LABELS[Decision(urgency)] for urgency in Urgency}
REFERRAL_STATE_LABELS = {
    ReferralState.TO_SEND: QT_TRANSLATE_NOOP("kiosk", "To send"),
    ReferralState.SENT: QT_TRANSLATE_NOOP("kiosk", "Sent"),
    ReferralState.BOOKED: QT_TRANSLATE_NOOP("kiosk", "Booked"),
    ReferralState.DID_NOT_ATTEND: QT_TRANSLATE_NOOP("kiosk", "Did not attend"),
    ReferralState.SEEN: QT_TRANSLATE_NOOP("kiosk", "Seen"),
    ReferralState.OUTCOME_RECEIVED: QT_TRANSLATE_NOOP("kiosk", "Outcome received"),
    ReferralState.PATIENT_TOLD: QT_TRANSLATE_NOOP("kiosk", "Patient told"),
    ReferralState.CANCELED: QT_TRANSLATE_NOOP("kiosk", "Cancelled"),
}
SHORT_HEADLINE_LABELS = {
    Headline.REFER: QT_TRANSLATE_NOOP("kiosk", "Refer"),
    Headline.NO_REFERRAL: QT_TRANSLATE_NOOP("kiosk", "No referral suggested"),
    Headline.RETAKE: QT_TRANSLATE_NOOP("kiosk", "Retake"),
    Headline.HISTORY: QT_TRANSLATE_NOOP("kiosk", "Review"),
    Headline.UNTESTED: QT_TRANSLATE_NOOP("kiosk", "Untested"),
}
"""For badges in lists. A lesion's own screens show the full sentence."""
