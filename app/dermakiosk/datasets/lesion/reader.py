"""Reads labelled close-ups: the public datasets as published, and a clinic's own directory."""

import filecmp
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from dermakiosk.datasets.lesion import splits
from dermakiosk.datasets.lesion.diagnoses import (
    DIAGNOSIS_COLUMNS,
    infer_default_kind,
    parse_diagnosis,
    parse_kind,
)
from dermakiosk.datasets.lesion.samples import NOT_SKIN, WIDE, LesionSample
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photo_files import find_photos, is_hidden_or_system_file
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.answers_reader import (
    ANSWER_COLUMNS,
    get_photo_key,
    parse_answers,
    resolve_sex_aliases,
)
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.tables import Row, normalize_text, read_table
from dermakiosk.tables.rows import UNKNOWN_VALUES

_logger = logging.getLogger(__name__)
# In order of precedence. A challenge's image directory can contain a `metadata.csv` without labels.
_LABEL_TABLE_PATTERNS = (
    r"labels\.(csv|tsv|txt|xlsx)",
    r"ham10000_metadata(\.\w+)?",
    r"isic.*groundtruth(_v\d)?\.csv",
    r"metadata\.(csv|tsv|txt|xlsx)",
)
_SUPPLEMENT_PATTERN = r"isic.*_(metadata|lesiongroupings)\.csv"
_MASK_SUFFIX = re.compile(r"_(segmentation|mask)$")
_UNLABELLED_SCENES = {"not_skin": NOT_SKIN, "wide_field": WIDE}
"""The scene of all images in a directory with this name."""
_COLUMNS = {
    **ANSWER_COLUMNS,
    "age": (*ANSWER_COLUMNS["age"], "age_approximate", "meta.clinical.age_approx"),
    **DIAGNOSIS_COLUMNS,
    "patient_id": ("patient",),
    "lesion_id": ("lesion",),
    "split": (),
    "name": (),  # The image, in the ISIC Archive's earliest exports.
}
# The public datasets' sites are coarser than `Region`. One region represents each.
_COARSE_SITES = {
    "head neck": Region.FACE,
    "anterior torso": Region.CHEST,
    "upper extremity": Region.ARM,
    "lower extremity": Region.THIGH,
    **dict.fromkeys(("torso", "trunk", "posterior torso", "lateral torso"), Region.BACK),
}

type _PathsByKey = dict[str, list[Path]]


def read_datasets(directories: Iterable[Path], encoding: str = "utf-8") -> list[LesionSample]:
    """Return the samples by source and name. Each directory is a dataset or contains several.

    ISIC rows that are not close-ups or have no usable diagnosis are counted in a logged warning.
    """
    samples: dict[Path, LesionSample] = {}
    for directory in map(Path.resolve, directories):
        datasets = (
            [directory] if _is_dataset(directory) else filter(_is_dataset, directory.iterdir())
        )
        new_samples = [sample for path in datasets for sample in _read_dataset(path, encoding)]
        if not new_samples:
            raise KioskError(
                "dataset.empty",
                "{directory} holds no labelled photos. It needs a labels.csv with the columns "
                "image_id, dx and patient_id, and the photos beside it or in subdirectories.",
                directory=directory,
            )
        samples |= {sample.photo_path: sample for sample in new_samples}
    return sorted(samples.values(), key=lambda sample: (sample.source, sample.name))


def _is_dataset(directory: Path) -> bool:
    if not directory.is_dir() or is_hidden_or_system_file(directory.name):
        return False
    return directory.name in _UNLABELLED_SCENES or _find_table(directory) is not None


def _find_table(directory: Path, patterns: Sequence[str] = _LABEL_TABLE_PATTERNS) -> Path | None:
    """Search `directory`, and the subdirectory that ISIC 2018's ground truth unzips into."""
    paths = sorted([*directory.iterdir(), *directory.glob("ISIC*_GroundTruth/*.csv")])
    matches = (p for pattern in patterns for p in paths if re.fullmatch(pattern, p.name.lower()))
    return next(matches, None)


def _read_dataset(directory: Path, encoding: str) -> list[LesionSample]:
    if (table_path := _find_table(directory)) is None:
        return [_build_unlabelled_sample(path, directory.name) for path in find_photos(directory)]
    if not (rows := _read_rows(table_path, encoding)):
        return []
    if supplement_path := _find_table(directory, [_SUPPLEMENT_PATTERN]):
        supplement = {row["img_id"]: row.cells for row in _read_rows(supplement_path, encoding)}
        rows = [replace(row, cells=supplement.get(row["img_id"], {}) | row.cells) for row in rows]
    return _merge_group_splits(_parse_rows(rows, directory))


def _read_rows(path: Path, encoding: str) -> list[Row]:
    rows = read_table(path, _COLUMNS, encoding=encoding)
    if rows and "img_id" not in rows[0].cells and rows[0]["name"].startswith("ISIC_"):
        return [replace(row, cells=row.cells | {"img_id": row["name"]}) for row in rows]
    if rows and "img_id" not in rows[0].cells:
        raise rows[0].create_error("dataset.missing_image_column", 'add a column "image_id".')
    return rows


def _build_unlabelled_sample(path: Path, source: str) -> LesionSample:
    scene = _UNLABELLED_SCENES[source]
    split = splits.get_split_by_last_digit(path.stem) if scene == NOT_SKIN else "test"
    return LesionSample(
        name=path.stem, source=source, scene=scene, photo_path=path, group=path.stem, split=split
    )


def _parse_rows(rows: Sequence[Row], directory: Path) -> list[LesionSample]:
    photo_paths, mask_paths = _index_files(directory)
    source, default_kind = _get_source(directory, rows), infer_default_kind(rows)
    sex_aliases = resolve_sex_aliases(rows)
    samples: dict[str, LesionSample] = {}
    stated_splits: dict[tuple[str, str], str] = {}
    skipped_counts: Counter[str] = Counter()
    for row in rows:
        if not (key := get_photo_key(row["img_id"])):
            raise row.create_error("dataset.missing_image", "image_id is empty.")
        kind, diagnosis = parse_kind(row, default_kind), parse_diagnosis(row)
        if kind is None or diagnosis is None:
            skipped_counts["no usable diagnosis" if kind else "not a close-up"] += 1
            continue
        if not (photo_path := _select_unique_file(photo_paths.get(key, []), row)):
            raise row.create_error(
                "dataset.missing_photo",
                "there is no photo named {image_id} in {directory}.",
                image_id=row["img_id"],
                directory=directory,
            )
        name = photo_path.stem
        group = _get_group(row) or name
        fold = splits.get_fold(source, group) if kind is ImageKind.PHOTO else None
        split = row.parse_choice("split", {split: split for split in splits.SPLITS})
        if split and stated_splits.setdefault((kind, group), split) != split:
            raise row.create_error(
                "dataset.group_in_two_splits",
                "{group} is in two splits. Keep each patient in one.",
                group=group,
            )
        if not split and fold is not None:
            split = splits.get_photo_split(source, fold)
        sample = LesionSample(
            name=name,
            source=source,
            scene=kind,
            photo_path=photo_path,
            mask_path=_select_unique_file(mask_paths.get(key, []), row),
            diagnosis=diagnosis,
            group=group,
            split=split or splits.get_split(source, name, group),
            fold=fold,
            answers=_fill_coarse_site(parse_answers(row, sex_aliases), row),
        )
        if samples.setdefault(key, sample).diagnosis != diagnosis:
            raise row.create_error(
                "dataset.conflicting_diagnoses",
                "{name} has another diagnosis on an earlier row.",
                name=name,
            )
    for reason, count in skipped_counts.items():
        _logger.warning("%s: skipped %d of %d rows: %s.", directory, count, len(rows), reason)
    return list(samples.values())


def _merge_group_splits(samples: list[LesionSample]) -> list[LesionSample]:
    """Move each group to its earliest split in `SPLITS`, so that no test patient was trained on."""
    splits_by_group = defaultdict(set)
    for sample in samples:
        splits_by_group[sample.scene, sample.group].add(sample.split)
    return [
        replace(
            sample, split=min(splits_by_group[sample.scene, sample.group], key=splits.SPLITS.index)
        )
        for sample in samples
    ]


def _get_group(row: Row) -> str | None:
    identifiers = (row["patient_id"], row["lesion_id"])
    return next((text for text in identifiers if normalize_text(text) not in UNKNOWN_VALUES), None)


def _fill_coarse_site(answers: Answers, row: Row) -> Answers:
    return replace(answers, region=_COARSE_SITES.get(normalize_text(row["region"]), answers.region))


def _index_files(directory: Path) -> tuple[_PathsByKey, _PathsByKey]:
    """Return the photos and the masks under `directory`, by `get_photo_key`."""
    photo_paths: _PathsByKey = {}
    mask_paths: _PathsByKey = {}
    for path in find_photos(directory):
        key, suffix_count = _MASK_SUFFIX.subn("", get_photo_key(path.name))
        is_mask = suffix_count > 0 or path.parent.name.lower() == "masks"
        (mask_paths if is_mask else photo_paths).setdefault(key, []).append(path)
    return photo_paths, mask_paths


def _select_unique_file(paths: Sequence[Path], row: Row) -> Path | None:
    """Identical files count as one, because some downloads contain every directory twice."""
    for other_path in paths[1:]:
        if not filecmp.cmp(paths[0], other_path, shallow=False):
            raise row.create_error(
                "dataset.ambiguous_photo",
                "it could mean {first} or {second}. Rename or remove one.",
                first=paths[0],
                second=other_path,
            )
    return paths[0] if paths else None


def _get_source(directory: Path, rows: Sequence[Row]) -> str:
    """Recognize a public dataset as published. Any other is named after its directory."""
    if all(row["img_id"].startswith("PAT_") and row["patient_id"] for row in rows):
        return splits.PAD_UFES_20
    isic_sources = {splits.find_isic_source(row["img_id"]) for row in rows}
    if "split" not in rows[0].cells and len(isic_sources) == 1:
        return isic_sources.pop() or directory.name
    return directory.name
