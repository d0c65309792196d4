"""Assigns images to splits and folds. No lesion or patient is in two splits."""

import functools
import json
import re
import zlib
from pathlib import Path

SPLITS = ("train", "val", "test")
FOLD_COUNT = 5
ISIC_FOLD_COUNT = 10
TEST_FOLD = 0
_HELD_OUT_SPLITS = {TEST_FOLD: "test", 1: "val"}
ISIC2020_PATIENT_PREFIX = "IP_"
HAM10000, ISIC2017, PAD_UFES_20 = "ham10000", "isic2017", "pad_ufes_20"
# The ISIC Archive's image numbers. Later collections include both ranges.
_ISIC_NUMBER_RANGES = {ISIC2017: range(20_000), HAM10000: range(24_306, 34_321)}


def find_isic_source(name: str) -> str | None:
    """Return `HAM10000` or `ISIC2017` if `name` is the ISIC id of an image in that range."""
    if not (match := re.match(r"ISIC_(\d{7})", name, re.IGNORECASE)):
        return None
    number = int(match[1])
    return next((source for source, ids in _ISIC_NUMBER_RANGES.items() if number in ids), None)


def get_split(source: str, name: str, group: str) -> str:
    """Return a dermoscopy image's split. For ISIC images it is that of the shipped models.

    Unlisted images go by a hash of `group`: 80/10/10 for ISIC's, and 60/20/20 for a clinic's.
    """
    isic_source, isic_id = find_isic_source(name), name[: len("ISIC_0000000")]
    if isic_source == HAM10000:
        return _load_assignments(HAM10000).get(_get_number(isic_id), "train")
    if isic_source == ISIC2017 and not group.startswith(ISIC2020_PATIENT_PREFIX):
        return "val" if isic_id.endswith(("1", "6")) else get_split_by_last_digit(isic_id)
    if name.upper().startswith("ISIC_"):
        return _HELD_OUT_SPLITS.get(zlib.crc32(group.encode()) % ISIC_FOLD_COUNT, "train")
    return _HELD_OUT_SPLITS.get(get_fold(source, group), "train")


def get_photo_split(source: str, fold: int) -> str:
    """A clinic's photos have no `val` fold, because its head is cross-validated."""
    split = _HELD_OUT_SPLITS.get(fold, "train")
    return "train" if split == "val" and source != PAD_UFES_20 else split


def get_split_by_last_digit(name: str) -> str:
    return "test" if name.endswith(("0", "5")) else "train"


def get_fold(source: str, group: str) -> int:
    if source == PAD_UFES_20 and (fold := _load_assignments(source).get(_get_number(group))):
        return int(fold)
    return zlib.crc32(group.encode()) % FOLD_COUNT


def _get_number(name: str) -> str:
    return name.rpartition("_")[2].lstrip("0")


@functools.cache
def _load_assignments(source: str) -> dict[str, str]:
    """Return HAM10000's split by image number, or PAD-UFES-20's fold by patient number."""
    partitions = json.loads(Path(__file__).with_suffix(".json").read_bytes())[source]
    return {number: name for name, numbers in partitions.items() for number in numbers.split()}
