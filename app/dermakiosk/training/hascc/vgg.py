"""HASCC's VGG16: equalized for int8, factorized, and run over a dataset."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import timm
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from tqdm import tqdm

from dermakiosk.datasets.lesion.loading import load_model_input
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.lesion.hascc import BLOCKS, pool_features, prepare_input
from dermakiosk.training.hascc.low_rank import factorize_convolutions
from dermakiosk.training.normalization import normalize_pixels

VGG_ENCODER = "vgg16.tv_in1k"
CALIBRATION_IMAGE_COUNT, FACTORIZATION_IMAGE_COUNT = 48, 160
RANKS = (None, 16, 32, 48, 64, 96, 112, 176, 224, 224, 320, 320, 320)
"""Deep layers cost little and are the most sensitive, so they keep the highest relative rank."""


class Vgg(nn.Module):
    """VGG16 without its dense layers. Returns the pooled feature map of each of `BLOCKS`."""

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        backbone: Any = timm.create_model(VGG_ENCODER, pretrained=pretrained)
        self.layers = backbone.features

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        maps, activations = [], normalize_pixels(pixels)
        for layer in self.layers:
            activations = layer(activations)
            if isinstance(layer, nn.MaxPool2d):
                maps.append(activations.permute(0, 2, 3, 1))
        return dict(zip(BLOCKS, maps[1:], strict=True))

    @torch.no_grad()
    def equalize_channels(self, pixels: Tensor) -> None:
        """Rescale each layer's channels to similar ranges, and invert that in the next layer.

        int8 has one activation scale for each layer, so a few large channels would otherwise
        quantize the rest to zero.
        """
        activations, scales = normalize_pixels(pixels), torch.ones(3)
        for layer in self.layers:
            if isinstance(layer, nn.Conv2d) and layer.bias is not None:
                layer.weight *= scales[:, None, None]
                maxima = layer(activations).amax((0, 2, 3))
                scales = (maxima / maxima.max()).clamp(min=0.03) ** 0.75
                layer.weight /= scales[:, None, None, None]
                layer.bias /= scales
            activations = layer(activations)


def load_example_inputs(
    samples: Sequence[LesionSample], background: str, min_count: int = CALIBRATION_IMAGE_COUNT
) -> NDArray[Any]:
    """Return (N, size, size, 3) inputs from evenly spaced `samples`."""
    selected = samples[:: max(1, len(samples) // min_count)]
    return np.stack([_load_input(sample, background)[0] for sample in selected])


def build_vgg(train: Sequence[LesionSample], background: str, should_factorize: bool) -> Vgg:
    vgg = Vgg(pretrained=True)
    vgg.equalize_channels(torch.from_numpy(load_example_inputs(train, background)).float())
    if should_factorize:
        # Rotations give a small dataset more patches than the deep layers have unknowns.
        images = load_example_inputs(train, background, FACTORIZATION_IMAGE_COUNT)
        rotated = np.concatenate([np.rot90(images, count, (1, 2)) for count in range(4)])
        inputs = normalize_pixels(torch.from_numpy(rotated[:FACTORIZATION_IMAGE_COUNT]).float())
        vgg.layers = factorize_convolutions(vgg.layers, inputs, RANKS)
    return vgg


def extract_features(
    run_network: Callable[[RgbImage], dict[str, FloatArray]],
    samples: Sequence[LesionSample],
    background: str,
    poolings: Iterable[str],
) -> dict[str, FloatArray]:
    """Return (sample count, feature count) by pooling. `run_network` takes a batch of one."""
    rows: dict[str, list[FloatArray]] = {pooling: [] for pooling in poolings}
    for sample in tqdm(samples, desc=f"VGG16 features, background {background}", disable=None):
        pixels, region = _load_input(sample, background)
        blocks = run_network(pixels[None])
        for pooling, features in rows.items():
            features.append(pool_features(blocks, region, pooling))
    return {pooling: np.stack(features) for pooling, features in rows.items()}


def _load_input(sample: LesionSample, background: str) -> tuple[RgbImage, Mask]:
    return prepare_input(load_model_input(sample), HairRemovalParameters(), background)
