"""Reads YOLO and COCO annotations of wide photos, such as iToBoS."""

import glob
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SIZE
from dermakiosk.datasets.bodymap.labeled_photos import LabeledPhoto
from dermakiosk.datasets.label_files import normalize_file_name
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photo_files import find_photos, is_hidden_or_system_file
from dermakiosk.imaging.types import FloatArray

_SPLIT_PATTERN = re.compile(r"(?<![a-z])(train|val|test)(?:ing|id|idation)?(?![a-z])")


def read_labeled_photos(directory: Path) -> list[LabeledPhoto]:
    """Return the annotated photos, by path. COCO overrides YOLO, and every class is a spot."""
    directory = directory.resolve()
    paths = list(find_photos(directory))
    photos = {
        photo.path: photo
        for photo in (*_read_yolo(directory, paths), *_read_coco(directory, paths))
    }
    has_val_split = any(photo.split == "val" for photo in photos.values())
    return [
        replace(photo, split=_assign_split(photo, has_val_split))
        for _, photo in sorted(photos.items())
    ]


def _assign_split(photo: LabeledPhoto, has_val_split: bool) -> str:
    """Split 70/20/10 by default, as Adeola does. A missing `val` is taken from `train`."""
    decile = zlib.crc32(photo.path.stem.encode()) % 10
    if photo.split is None:
        return "test" if decile == 9 else "val" if decile >= 7 else "train"
    return "val" if photo.split == "train" and not has_val_split and decile >= 8 else photo.split


def _parse_split(directory: Path, path: Path) -> str | None:
    names = _SPLIT_PATTERN.findall(str(path.relative_to(directory.parent)).lower())
    return names[-1] if names else None


def _read_yolo(directory: Path, photo_paths: Sequence[Path]) -> Iterator[LabeledPhoto]:
    for parent in {path.parent for path in photo_paths}:
        files_by_stem = {normalize_file_name(path.stem): path for path in _find_yolo_files(parent)}
        label_paths = {
            path: files_by_stem.get(normalize_file_name(path.stem))
            for path in photo_paths
            if path.parent == parent
        }
        if not any(label_paths.values()):
            continue
        for path, label_path in label_paths.items():  # A photo without a file has no lesion.
            yield LabeledPhoto(
                path=path,
                boxes=np.reshape(list(_read_yolo_boxes(label_path)) if label_path else [], (-1, 4)),
                crowd_boxes=np.zeros((0, 4)),
                split=_parse_split(directory, parent),
            )


def _find_yolo_files(photo_directory: Path) -> list[Path]:
    """Look under `labels` if the photos are under `images`, and otherwise beside the photos."""
    for ancestor in (photo_directory, *photo_directory.parents):
        if ancestor.name.lower() == "images":
            relative_path = glob.escape(str(photo_directory.relative_to(ancestor)))
            pattern = str(Path("labels", relative_path, "*.txt"))
            if paths := list(ancestor.parent.glob(pattern, case_sensitive=False)):
                return paths
            break
    return list(photo_directory.glob("*.txt", case_sensitive=False))


def _read_yolo_boxes(path: Path) -> Iterator[FloatArray]:
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise KioskError(
            "bodymap.yolo_encoding", "{path} is not UTF-8 text. Save it as UTF-8.", path=path
        ) from error
    for line_number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            box = np.array(line.split()[1:], float)
            if len(box) > 5:  # A polygon.
                lower, upper = box.reshape(-1, 2).min(0), box.reshape(-1, 2).max(0)
                box = np.concatenate([(lower + upper) / 2, upper - lower])
        except ValueError:
            box = np.zeros(0)
        if not _is_valid_box(box):
            raise KioskError(
                "bodymap.invalid_yolo_line",
                "{path}, line {line_number}: expected a class, then x, y, width and height as "
                'fractions of the photo, like "0 0.5 0.5 0.02 0.03", but found "{line}".',
                path=path,
                line_number=line_number,
                line=line[:60],
            )
        yield box


def _read_coco(directory: Path, photo_paths: Sequence[Path]) -> Iterator[LabeledPhoto]:
    paths_by_name = defaultdict(list)
    for path in photo_paths:
        paths_by_name[normalize_file_name(path.name)].append(path)
    for path in sorted(directory.rglob("*.json", case_sensitive=False)):
        if is_hidden_or_system_file(path.name):
            continue
        try:
            document = json.loads(path.read_bytes())
            if isinstance(document, dict) and "annotations" in document:
                yield from _parse_coco(document, path, directory, paths_by_name)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise KioskError(
                "bodymap.invalid_coco_file",
                "{path} is not a valid COCO file: {cause!r}.",
                path=path,
                cause=error,
            ) from error


def _parse_coco(
    document: Mapping[str, Any],
    json_path: Path,
    directory: Path,
    paths_by_name: Mapping[str, list[Path]],
) -> Iterator[LabeledPhoto]:
    annotations_by_id: dict[object, list[Any]] = {image["id"]: [] for image in document["images"]}
    for annotation in document["annotations"]:
        annotations_by_id[annotation["image_id"]].append(annotation)
    split = _parse_split(directory, json_path)
    for image in document["images"]:
        name = image["file_name"].replace("\\", "/")
        paths = paths_by_name[normalize_file_name(Path(name).name)]
        # Different splits often reuse file names.
        paths = [path for path in paths if path.as_posix().endswith(f"/{name}")] or paths
        paths = [path for path in paths if _parse_split(directory, path.parent) == split] or paths
        if len(paths) != 1:
            raise KioskError(
                "bodymap.unresolved_coco_image",
                "{path} names {name}, and {directory} has {count} photos of that name.",
                path=json_path,
                name=name,
                directory=directory,
                count=len(paths),
            )
        annotations = annotations_by_id[image["id"]]
        boxes = np.array([annotation["bbox"] for annotation in annotations], float).reshape(-1, 4)
        boxes[:, CENTER] += boxes[:, SIZE] / 2
        width, height = float(image["width"]), float(image["height"])
        boxes /= (width, height, width, height)
        if not all(map(_is_valid_box, boxes)):
            raise KioskError(
                "bodymap.invalid_coco_box",
                "{path}: a box of {name} is empty or lies outside the photo.",
                path=json_path,
                name=name,
            )
        is_crowd = np.array([int(annotation.get("iscrowd", 0)) for annotation in annotations], bool)
        yield LabeledPhoto(
            path=paths[0],
            boxes=boxes[~is_crowd],
            crowd_boxes=boxes[is_crowd],
            split=split or _parse_split(directory, paths[0].parent),
            aspect_ratio=width / height,
        )


def _is_valid_box(box: FloatArray) -> bool:
    return len(box) == 4 and bool(((box >= 0) & (box <= 1)).all() and box[SIZE].all())
