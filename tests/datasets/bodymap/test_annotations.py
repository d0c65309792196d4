import json

import numpy as np
import pytest
from PIL import Image
from tests.support.synthetic_skin import (
    HEIGHT,
    WIDTH,
    encode_jpeg,
    render_skin,
    scatter_moles,
    write_yolo_dataset,
)

from dermakiosk.datasets.bodymap.annotations import read_labeled_photos
from dermakiosk.datasets.bodymap.labeled_photos import sample_training_crop
from dermakiosk.errors import KioskError


def write_coco(directory, **overrides):
    annotations = [
        {"image_id": 7, "bbox": [x - radius, y - radius, 2 * radius, 2 * radius]} | overrides
        for x, y, radius, _ in scatter_moles(0).tolist()
    ]
    image = {"id": 7, "file_name": "images\\0.jpg", "width": WIDTH, "height": HEIGHT}
    (directory / "labels.json").write_text(
        json.dumps({"images": [image], "annotations": annotations})
    )


def test_yolo_and_coco_give_the_same_boxes(tmp_path):
    write_yolo_dataset(tmp_path / "valid")
    (yolo,) = read_labeled_photos(tmp_path)
    (tmp_path / "valid/labels/0.txt").unlink()
    write_coco(tmp_path / "valid")
    (coco,) = read_labeled_photos(tmp_path)
    assert coco.boxes == pytest.approx(yolo.boxes)
    assert coco.split == yolo.split == "val"


def test_coco_accepts_numeric_strings_and_uppercase_file_name(tmp_path):
    (tmp_path / "0.jpg").write_bytes(encode_jpeg(render_skin([])))
    write_coco(tmp_path, iscrowd="0")
    (tmp_path / "labels.json").rename(tmp_path / "LABELS.JSON")
    (coco,) = read_labeled_photos(tmp_path)
    assert len(coco.boxes) == 20


def test_file_names_match_across_case_and_unicode_normalization(tmp_path):
    write_yolo_dataset(tmp_path)
    (tmp_path / "images/0.jpg").rename(tmp_path / "images/Jos\u00e9.JPG")
    (tmp_path / "labels/0.txt").rename(tmp_path / "labels/jose\u0301.txt")
    for name in ("Images", "Labels"):
        (tmp_path / name.lower()).rename(tmp_path / name)
    assert len(read_labeled_photos(tmp_path)[0].boxes) == 20
    image = {"id": 1, "file_name": "jose\u0301.jpg", "width": WIDTH, "height": HEIGHT}
    (tmp_path / "a.json").write_text(json.dumps({"images": [image], "annotations": []}))
    assert len(read_labeled_photos(tmp_path)[0].boxes) == 0


def test_coco_boxes_that_ignore_exif_rotation_are_rejected(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    (tmp_path / "0.jpg").write_bytes(encode_jpeg(render_skin([]), exif=exif))
    write_coco(tmp_path)
    with pytest.raises(KioskError, match="without its EXIF rotation"):
        read_labeled_photos(tmp_path)[0].load_sample()


def test_yolo_accepts_polygons_bom_crlf_and_missing_label_files(tmp_path):
    write_yolo_dataset(tmp_path, 2)
    (tmp_path / "labels/0.txt").write_bytes(b"\xef\xbb\xbf0\t0.1 0.2 0.3 0.2 0.3 0.6\r\n\r\n")
    (tmp_path / "labels/1.txt").unlink()
    first, second = read_labeled_photos(tmp_path)
    assert first.boxes.tolist() == [pytest.approx([0.2, 0.4, 0.2, 0.4])]
    assert len(second.boxes) == 0


@pytest.mark.parametrize(
    "line", ["0 450 350 14 14", "0 0,5 0,5 0,1 0,1", "0 0.5 0.5", "0 .5 .5 0 0"]
)
def test_error_names_the_invalid_yolo_line(tmp_path, line):
    write_yolo_dataset(tmp_path)
    (tmp_path / "labels/0.txt").write_text(f"\n{line}\n")
    with pytest.raises(KioskError, match=r"0\.txt, line 2"):
        read_labeled_photos(tmp_path)


@pytest.mark.parametrize("overrides", [{"bbox": [5000, 1, 2, 2]}, {"image_id": 8}, {"bbox": None}])
def test_error_names_the_invalid_coco_file(tmp_path, overrides):
    write_yolo_dataset(tmp_path)
    write_coco(tmp_path, **overrides)
    with pytest.raises(KioskError, match=r"labels\.json"):
        read_labeled_photos(tmp_path)


def test_training_crops_keep_boxes_on_their_lesions(tmp_path):
    write_yolo_dataset(tmp_path)
    (photo,) = read_labeled_photos(tmp_path)
    crops = [sample_training_crop(photo, 160, np.random.default_rng(seed)) for seed in range(6)]
    is_on_lesion = [crop.lesion_mask[int(y), int(x)] for crop in crops for x, y, *_ in crop.boxes]
    assert len(is_on_lesion) >= 4
    assert all(is_on_lesion)


def test_yolo_file_that_is_not_utf8_is_rejected(tmp_path):
    write_yolo_dataset(tmp_path)
    (tmp_path / "labels/0.txt").write_text("0 0.5 0.5 0.1 0.1", "utf-16")
    with pytest.raises(KioskError, match=r"0\.txt is not UTF-8"):
        read_labeled_photos(tmp_path)
