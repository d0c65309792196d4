"""Parses a row's diagnosis and image kind, in a clinic's table and in ISIC's formats."""

import re
from collections.abc import Mapping, Sequence

from dermakiosk.datasets.lesion.samples import UNSPECIFIED_BENIGN
from dermakiosk.lesion.classes import CLASSES, ImageKind
from dermakiosk.tables import Row, normalize_text

_ONE_HOT_COLUMNS = ("mel", "nv", "bcc", "ak", "akiec", "bkl", "df", "vasc", "scc", "unk")
DIAGNOSIS_COLUMNS: Mapping[str, Sequence[str]] = {
    "dx": ("diagnostic", "diagnosis", "label", "class", "meta.clinical.diagnosis"),
    "kind": ("modality",),
    # ISIC 2017's ground truth.
    "melanoma": (),
    "seborrheic_keratosis": (),
    # ISIC 2018's and 2019's ground truth.
    **dict.fromkeys(_ONE_HOT_COLUMNS, ()),
    # ISIC 2020's ground truth and the ISIC Archive's metadata.
    "benign_malignant": ("diagnosis_1", "meta.clinical.benign_malignant"),
    "diagnosis_3": (),
    "image_type": ("meta.acquisition.image_type",),
}
_DIAGNOSIS_ALIASES = {
    alias: code
    for code, aliases in {
        "akiec": (),
        "ak": ("ack", "actinic keratosis"),
        "bcc": ("basal cell carcinoma",),
        "bkl": ("sek", "seborrheic keratosis", "seborrhoeic keratosis"),
        "df": ("dermatofibroma",),
        "mel": ("melanoma",),
        "nv": ("nev", "nevus", "naevus", "mole"),
        "scc": ("squamous cell carcinoma",),
        "vasc": ("vascular lesion",),
        UNSPECIFIED_BENIGN: (),
    }.items()
    for alias in (code, *aliases)
}
# The Archive's vocabulary is open-ended, as in "Melanoma in situ" and "Melanoma, NOS".
_ARCHIVE_PATTERNS = {
    "mel": r"melanoma\b",
    "bcc": r"basal cell carcinoma",
    "scc": r"squamous cell carcinoma|keratoacanthoma",
    "ak": r"(solar or )?actinic keratosis",
    "bkl": r"(pigmented benign|seborrheic|lichenoid|lichen planus like) keratosis|solar lentigo",
    "nv": r"nevus",
    "df": r"dermatofibroma",
    "vasc": r"vascular lesion|(hem)?angioma|angiokeratoma|pyogenic granuloma",
}
_ARCHIVE_KINDS = {
    "dermoscopic": ImageKind.DERMOSCOPY,
    "clinical": ImageKind.PHOTO,
    "clinical close up": ImageKind.PHOTO,
}
_KIND_ALIASES = {kind.value: kind for kind in ImageKind} | _ARCHIVE_KINDS


def parse_diagnosis(row: Row) -> str | None:
    """Return the diagnosis code, or None for an ISIC row whose diagnosis has no code."""
    if "benign_malignant" in row.cells:
        return _parse_archive_diagnosis(row)
    if _is_one_hot(row):
        codes = [code for code in _ONE_HOT_COLUMNS if row.parse_number(code)]
        if len(codes) != 1:
            raise row.create_error(
                "dataset.invalid_one_hot", "{count} classes are marked. Mark one.", count=len(codes)
            )
        return None if codes == ["unk"] else codes[0]
    if _is_isic_2017(row):
        if (is_melanoma := row.parse_number("melanoma")) is None:
            raise row.create_error("dataset.missing_diagnosis", '"melanoma" is empty. Use 1 or 0.')
        if is_melanoma:
            return "mel"
        return "bkl" if row.parse_number("seborrheic_keratosis") else "nv"
    if (diagnosis := row.parse_choice("dx", _DIAGNOSIS_ALIASES)) is None:
        raise row.create_error(
            "dataset.missing_diagnosis",
            '"dx" is empty. Use one of: {choices}.',
            choices=", ".join(dict.fromkeys(_DIAGNOSIS_ALIASES.values())),
        )
    return diagnosis


def parse_kind(row: Row, default_kind: ImageKind | None) -> ImageKind | None:
    """Return the image kind, or None for an Archive image that is not a close-up."""
    if image_type := normalize_text(row["image_type"]):
        return _ARCHIVE_KINDS.get(image_type)
    if (kind := row.parse_choice("kind", _KIND_ALIASES) or default_kind) is None:
        raise row.create_error(
            "dataset.missing_kind", 'add a column "kind" that says dermoscopy or photo.'
        )
    return kind


def infer_default_kind(rows: Sequence[Row]) -> ImageKind | None:
    """Return the kind that the table's format or class codes imply, if that is unambiguous."""
    if "benign_malignant" in rows[0].cells or _is_one_hot(rows[0]) or _is_isic_2017(rows[0]):
        return ImageKind.DERMOSCOPY
    distinctive_codes = set(CLASSES[ImageKind.DERMOSCOPY]) ^ set(CLASSES[ImageKind.PHOTO])
    codes = {row["dx"].lower() for row in rows} & distinctive_codes
    kinds = [kind for kind in ImageKind if codes & set(CLASSES[kind])]
    return kinds[0] if len(kinds) == 1 else None


def _is_one_hot(row: Row) -> bool:
    return "dx" not in row.cells and {"mel", "nv"} <= row.cells.keys()


def _is_isic_2017(row: Row) -> bool:
    return "dx" not in row.cells and "melanoma" in row.cells


def _parse_archive_diagnosis(row: Row) -> str | None:
    text = normalize_text(row["diagnosis_3"] or row["dx"])
    codes = (code for code, pattern in _ARCHIVE_PATTERNS.items() if re.match(pattern, text))
    if code := _DIAGNOSIS_ALIASES.get(text) or next(codes, None):
        return code
    return UNSPECIFIED_BENIGN if normalize_text(row["benign_malignant"]) == "benign" else None
