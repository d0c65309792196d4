"""What each consent permits. Every path on which unencrypted data leaves the kiosk checks here."""

from enum import Enum, auto

from dermakiosk.domain.patient import Consent


class DataUse(Enum):
    LETTER_TEXT = auto()
    """A referral letter or a handout, without photos or anything that a model derived from them."""
    LETTER_PHOTOS = auto()
    ARCHIVE = auto()
    WORKBOOK = auto()
    FULL_EXPORT = auto()
    TRAINING_SET = auto()


_CARE_USES = frozenset(DataUse) - {DataUse.TRAINING_SET}
_PERMITTED_USES: dict[Consent | None, frozenset[DataUse]] = {
    # A refusal must not block a referral.
    Consent.REFUSED: frozenset({DataUse.LETTER_TEXT}),
    # Most imported lists record no consent.
    None: _CARE_USES,
    Consent.CARE: _CARE_USES,
    Consent.RESEARCH: frozenset(DataUse),
}


def is_use_permitted(consent: Consent | None, use: DataUse) -> bool:
    return use in _PERMITTED_USES[consent]
