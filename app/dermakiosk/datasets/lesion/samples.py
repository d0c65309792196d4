"""A labelled close-up, and the diagnosis codes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.classes import CANCERS, ImageKind

NOT_SKIN, WIDE = "not_skin", "wide"
UNSPECIFIED_BENIGN = "benign"
# Each diagnosis code's class in `CLASSES`, for dermoscopy and for photos. `akiec` is `ak` or `scc`.
_CLASS_NAMES: dict[str, tuple[str | None, str | None]] = {
    "ak": ("akiec", "ack"),
    "akiec": ("akiec", "ack"),
    "bcc": ("bcc", "bcc"),
    "bkl": ("bkl", "sek"),
    "df": ("df", None),
    "mel": ("mel", "mel"),
    "nv": ("nv", "nev"),
    "scc": ("akiec", "scc"),
    "vasc": ("vasc", None),
    UNSPECIFIED_BENIGN: (None, None),
}


@dataclass(frozen=True, kw_only=True)
class LesionSample:
    name: str
    source: str
    scene: str
    """An `ImageKind`, `NOT_SKIN` or `WIDE`."""
    photo_path: Path
    mask_path: Path | None = None
    diagnosis: str | None = None
    """ak, akiec, bcc, bkl, df, mel, nv, scc, vasc or benign; None if there is no lesion."""
    group: str
    """The patient or else the lesion. A group is never divided between splits."""
    split: str
    fold: int | None = None
    answers: Answers = field(default_factory=Answers)

    @property
    def class_name(self) -> str | None:
        """The diagnosis as a member of `CLASSES[scene]`, or None if that has no such class."""
        if self.diagnosis is None:
            return None
        dermoscopy_name, photo_name = _CLASS_NAMES[self.diagnosis]
        return dermoscopy_name if self.scene == ImageKind.DERMOSCOPY else photo_name

    @property
    def is_cancer(self) -> bool:
        """Actinic keratosis counts in dermoscopy, where it shares a class with carcinoma."""
        return self.class_name in CANCERS


def select_samples(samples: Iterable[LesionSample], scene: str, split: str) -> list[LesionSample]:
    return [sample for sample in samples if sample.scene == scene and sample.split == split]
