"""Do Soto and Godoy's color normalization and extra channels improve the outline?

Trains the locator briefly on each kind of input, with the same batches. Needs the train extra.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from dermakiosk.datasets.augmentation import simulate_camera
from dermakiosk.datasets.lesion.loading import load_mask, load_model_input
from dermakiosk.datasets.lesion.reader import read_datasets
from dermakiosk.datasets.lesion.samples import LesionSample, select_samples
from dermakiosk.imaging.color import apply_shades_of_gray
from dermakiosk.imaging.masks import compute_jaccard, keep_largest_region
from dermakiosk.imaging.types import Mask, RgbImage
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.preprocessing import resize_for_model
from dermakiosk.training.lesion.locator import compute_mask_losses
from dermakiosk.training.lesion.networks import LocatorNetwork
from dermakiosk.training.loop import Schedule, train_network

INPUT_SIZE_PX, BATCH_SIZE, STEP_COUNT = 128, 16, 300
type Transform = Callable[[RgbImage], RgbImage]
type Dataset = tuple[RgbImage, Mask]


def add_color_channels(image: RgbImage) -> RgbImage:
    image = apply_shades_of_gray(image)
    lightness = cv2.cvtColor(image, cv2.COLOR_RGB2Lab)[..., 0]
    return np.dstack([image, cv2.cvtColor(image, cv2.COLOR_RGB2HSV_FULL), lightness])


TRANSFORMS: dict[str, Transform] = {
    "RGB": lambda image: image,
    "Shades of Gray": apply_shades_of_gray,
    "Shades of Gray, with HSV and lightness": add_color_channels,
}


def load_dataset(samples: Sequence[LesionSample]) -> Dataset:
    images = [resize_for_model(load_model_input(sample), INPUT_SIZE_PX) for sample in samples]
    masks = [load_mask(sample, (INPUT_SIZE_PX,) * 2) for sample in samples]
    return np.stack(images), np.stack(masks)


def run_trial(transform: Transform, train: Dataset, val: Dataset) -> list[float]:
    """Return the mean Jaccard index on `val`, as it is and through simulated cameras."""
    torch.manual_seed(0)
    network = LocatorNetwork(is_pretrained=True)
    # Extra channels start at zero weight, so every trial starts as the same function.
    stem, extra_count = network.encoder.conv_stem, transform(train[0][0]).shape[2] - 3
    stem.weight = nn.Parameter(nn.functional.pad(stem.weight.detach(), (0,) * 5 + (extra_count,)))

    def transform_images(images: Iterable[RgbImage]) -> RgbImage:
        return np.stack([transform(image) for image in images])

    def compute_logits(pixels: Tensor) -> Tensor:
        return network.segment_channels(((pixels - 115.0) / 58).permute(0, 3, 1, 2))["lesion"]

    def sample_batch(rng: Generator) -> tuple[RgbImage, Mask]:
        indices, turn_count = rng.integers(len(train[0]), size=BATCH_SIZE), rng.integers(4)
        images, masks = (np.rot90(array[indices], turn_count, (1, 2)).copy() for array in train)
        return transform_images(simulate_camera(image, rng) for image in images), masks

    def compute_loss(batch: list[Tensor]) -> Tensor:
        return compute_mask_losses(compute_logits(batch[0]), batch[1].float()).mean()

    with tempfile.TemporaryDirectory() as directory:
        groups, path = [{"params": network.parameters(), "lr": 1.5e-3}], Path(directory, "trial.pt")
        train_network(network, groups, sample_batch, compute_loss, Schedule(STEP_COUNT), path)
    rng, scores = np.random.default_rng(0), []
    for images in (val[0], [simulate_camera(image, rng) for image in val[0]]):
        with torch.no_grad():
            logits = compute_logits(torch.from_numpy(transform_images(images))).numpy()
        masks = [keep_largest_region(cv2.resize(grid, (INPUT_SIZE_PX,) * 2) > 0) for grid in logits]
        scores.append(float(np.mean(list(map(compute_jaccard, masks, val[1])))))
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    samples = [sample for sample in read_datasets([parser.parse_args().data]) if sample.mask_path]
    train, val = (
        load_dataset(select_samples(samples, ImageKind.DERMOSCOPY, split)[::3])
        for split in ("train", "val")
    )
    print("| Input | Jaccard on val | With simulated other cameras |\n|---|---|---|")
    for name, transform in TRANSFORMS.items():
        scores = run_trial(transform, train, val)
        print("| {} | {:.3f} | {:.3f} |".format(name, *scores), flush=True)


if __name__ == "__main__":
    main()
