from dataclasses import replace

import numpy as np
import pytest
import torch
from tests.support.synthetic_skin import write_yolo_dataset

from dermakiosk.bodymap import Mapper
from dermakiosk.bodymap.boxes import GEOMETRY
from dermakiosk.bodymap.detection.tiling import CENTER_CHANNEL, decode_boxes
from dermakiosk.cli.main import main
from dermakiosk.datasets.bodymap.scenes import DetectionSample
from dermakiosk.training.bodymap.loss import build_targets, compute_spot_loss, rotate_targets
from dermakiosk.training.bodymap.muon import Muon

EMPTY_MASK = np.zeros((64, 64), bool)
SAMPLE = DetectionSample(
    group="a",
    pixels=EMPTY_MASK,
    boxes=np.array([[21.5, 30, 9, 14]]),
    lesion_mask=EMPTY_MASK,
    ignore_mask=EMPTY_MASK,
    skin_mask=~EMPTY_MASK,
)


def test_targets_decode_to_their_boxes():
    maps = build_targets(SAMPLE)
    maps[..., CENTER_CHANNEL] = 20 * maps[..., CENTER_CHANNEL] - 10
    assert decode_boxes(maps, 0.5)[:, GEOMETRY] == pytest.approx(SAMPLE.boxes, abs=0.01)


def test_rotated_targets_equal_targets_of_rotated_sample():
    rng = np.random.default_rng(0)
    fractions = {"lesion_mask": 0.5, "ignore_mask": 0.01, "skin_mask": 1}
    masks = {name: rng.random((64, 64)) < fraction for name, fraction in fractions.items()}
    rotated_masks = {name: np.rot90(mask).copy() for name, mask in masks.items()}
    rotated = replace(SAMPLE, boxes=np.array([[30, 64 - 21.5, 14, 9]]), **rotated_masks)
    targets = rotate_targets(torch.from_numpy(build_targets(replace(SAMPLE, **masks)))[None])[0]
    assert targets.numpy() == pytest.approx(build_targets(rotated), abs=1e-5)


def test_ignored_spots_do_not_contribute_to_the_loss():
    ignore_mask = EMPTY_MASK.copy()
    ignore_mask[44:56, 44:56] = True
    negative_maps = torch.full((16, 16, 10), -5.0)
    positive_maps = negative_maps.clone()
    positive_maps[12, 12, CENTER_CHANNEL] = 5

    def compute_penalty(sample):
        targets = torch.from_numpy(build_targets(sample))
        losses = [compute_spot_loss(maps, targets) for maps in (positive_maps, negative_maps)]
        return float(losses[0] - losses[1])

    assert compute_penalty(SAMPLE) > 0.1
    assert compute_penalty(replace(SAMPLE, ignore_mask=ignore_mask)) == 0


def test_training_on_yolo_labels_writes_a_loadable_bundle(tmp_path):
    for split in ("train", "val"):
        write_yolo_dataset(tmp_path / "data" / split)
    arguments = ["train", "spots", "--data", f"{tmp_path}/data", "--out", f"{tmp_path}/out"]
    assert main([*arguments, "--steps", "3"]) == 0
    bundle = Mapper.load(tmp_path / "out").bundle
    assert bundle.directory == tmp_path / "out/spots"
    assert bundle.metadata["figures"]["val"]["lesions"] == 20


def test_muon_equalizes_singular_values_and_resumes():
    weight = torch.nn.Parameter(torch.zeros(2, 1, 2, 2))
    groups = [{"params": [weight], "orthogonal": True}]
    weight.grad = torch.tensor([[10.0, 0, 0, 0], [0, 1, 0, 0]]).view_as(weight)
    optimizer, resumed = Muon(groups, lr=1), Muon([dict(groups[0])], lr=1)
    optimizer.step()
    assert weight.detach().flatten()[[0, 5]].tolist() == pytest.approx([-0.4, -0.4], rel=0.35)
    resumed.load_state_dict(optimizer.state_dict())
    assert resumed.state[weight]["momentum"].max() == pytest.approx(1)
