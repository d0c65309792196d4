"""The headline and cautions of a result, shared by the kiosk, the command line and the exports."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.assessment import Assessment, Priority

CLINICAL_CONCERN = QT_TRANSLATE_NOOP("kiosk", "Clinical concern overrides this result.")
NOT_A_DEVICE = QT_TRANSLATE_NOOP("kiosk", "A research aid, not a certified medical device.")
DARK_SKIN_NOTICE = QT_TRANSLATE_NOOP(
    "kiosk", "Accuracy on dark skin (types V and VI) is unmeasured."
)

ADULT_AGE_YEARS = 18
UNTESTED_REGIONS = frozenset({Region.NAIL, Region.PALM, Region.SOLE, Region.MUCOSA})
UNTESTED_SKIN_TYPES = (5, 6)


class Caution(StrEnum):
    HISTORY = QT_TRANSLATE_NOOP("kiosk", "History warrants review")
    UNTESTED = QT_TRANSLATE_NOOP("kiosk", "Outside what this model was tested on")


class Headline(StrEnum):
    REFER = QT_TRANSLATE_NOOP("kiosk", "Refer")
    NO_REFERRAL = QT_TRANSLATE_NOOP("kiosk", "No referral suggested by this image")
    RETAKE = QT_TRANSLATE_NOOP("kiosk", "Retake the photo")
    NO_DECISION = QT_TRANSLATE_NOOP("kiosk", "Referral not assessed")
    HISTORY = Caution.HISTORY.value
    UNTESTED = Caution.UNTESTED.value


class CautionReason(StrEnum):
    GREW = "grew"
    CHANGED = "changed"
    BLED = "bled"
    MEASURED_GROWTH = "measured_growth"
    CHECKLIST = "checklist"
    CHILD = "child"
    UNTESTED_SITE = "untested_site"
    DARK_SKIN = "dark_skin"

    @property
    def caution(self) -> Caution:
        return Caution.UNTESTED if self in _UNTESTED_REASONS else Caution.HISTORY

    @property
    def message(self) -> str:
        return _REASON_MESSAGES[self]


_UNTESTED_REASONS = (CautionReason.CHILD, CautionReason.UNTESTED_SITE, CautionReason.DARK_SKIN)
_REASON_MESSAGES = {
    CautionReason.GREW: QT_TRANSLATE_NOOP("kiosk", "The lesion has grown."),
    CautionReason.CHANGED: QT_TRANSLATE_NOOP("kiosk", "The lesion has changed."),
    CautionReason.BLED: QT_TRANSLATE_NOOP("kiosk", "The lesion has bled."),
    CautionReason.MEASURED_GROWTH: QT_TRANSLATE_NOOP(
        "kiosk", "It measures larger than in an earlier photo."
    ),
    CautionReason.CHECKLIST: QT_TRANSLATE_NOOP(
        "kiosk", "The 7-point checklist score is 3 or more."
    ),
    CautionReason.CHILD: QT_TRANSLATE_NOOP("kiosk", "The patient is under 18."),
    CautionReason.UNTESTED_SITE: QT_TRANSLATE_NOOP(
        "kiosk", "The site is a nail, palm, sole or mucosa."
    ),
    CautionReason.DARK_SKIN: QT_TRANSLATE_NOOP("kiosk", "The skin type is V or VI."),
}


@dataclass(frozen=True)
class Advice:
    """`priority` is the highest among the referring assessments that have one."""

    headline: Headline
    cautions: tuple[Caution, ...]
    caution_reasons: tuple[CautionReason, ...] = ()
    priority: Priority | None = None


def advise(
    assessments: Iterable[Assessment],
    answers: Answers,
    extra_reasons: Iterable[CautionReason] = (),
) -> Advice:
    """Combine the assessments of one lesion in one visit.

    Any referral prevails, a caution replaces `Headline.NO_REFERRAL`, and HASCC has no effect.
    `extra_reasons` are cautions that do not come from `answers`, such as measured growth.
    """
    assessments = list(assessments)
    active_reasons = {*find_caution_reasons(answers), *extra_reasons}
    reasons = tuple(reason for reason in CautionReason if reason in active_reasons)
    cautions = tuple(dict.fromkeys(reason.caution for reason in reasons))
    priorities = {assessment.priority for assessment in assessments if assessment.refer}
    priority = next((priority for priority in Priority if priority in priorities), None)
    return Advice(_select_headline(assessments, cautions), cautions, reasons, priority)


def find_caution_reasons(answers: Answers) -> tuple[CautionReason, ...]:
    conditions = {
        CautionReason.GREW: answers.grew,
        CautionReason.CHANGED: answers.changed,
        CautionReason.BLED: answers.bleed,
        CautionReason.CHILD: answers.age is not None and answers.age < ADULT_AGE_YEARS,
        CautionReason.UNTESTED_SITE: answers.region in UNTESTED_REGIONS,
        CautionReason.DARK_SKIN: answers.skin_type in UNTESTED_SKIN_TYPES,
    }
    return tuple(reason for reason, applies in conditions.items() if applies)


def _select_headline(assessments: list[Assessment], cautions: tuple[Caution, ...]) -> Headline:
    decisions = [assessment.refer for assessment in assessments if assessment.refer is not None]
    if any(decisions):
        return Headline.REFER
    if decisions:
        return Headline(cautions[0]) if cautions else Headline.NO_REFERRAL
    if assessments and all(assessment.retake for assessment in assessments):
        return Headline.RETAKE
    return Headline.NO_DECISION
