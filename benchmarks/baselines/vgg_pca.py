"""VGG16's convolutions in PyTorch and PCA in scikit-learn, which the float baselines share."""

import warnings
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import torch
from sklearn.decomposition import PCA
from threadpoolctl import threadpool_limits
from torch import nn

from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.lesion.hascc import BLOCKS, INPUT_SIZE_PX, HasccVariant

LAYERS_FILE, PIPELINE_FILE = "layers.npz", "fitted.npz"
VARIANT = HasccVariant("kept", "region")
"""The shipped variant, which `dermakiosk train hascc` selected on `val`."""
POOLED_LAYER_NUMBERS = (2, 4, 7, 10, 13)
PIXEL_MEAN = torch.tensor([123.7, 116.3, 103.5])
PIXEL_STD = torch.tensor([58.4, 57.1, 57.4])
type Vgg16 = Callable[[RgbImage], dict[str, FloatArray]]


class _Convolutions(nn.Module):
    """`training.hascc.vgg.Vgg` without timm, whose import and dense layers would cost memory."""

    def __init__(self, arrays: Mapping[str, FloatArray]) -> None:
        super().__init__()
        self.layers, depth = nn.Sequential(), 0
        for name in (key.removesuffix("weight") for key in arrays if key.endswith("weight")):
            layer_arrays = {
                key.removeprefix(name): arrays[key] for key in arrays if key.startswith(name)
            }
            output_count, input_count, *kernel = layer_arrays["weight"].shape
            padding = [size // 2 for size in kernel]
            layer = nn.Conv2d(
                input_count,
                output_count,
                kernel,
                1,
                padding,
                bias="bias" in layer_arrays,
                device="meta",
            )
            layer.load_state_dict(
                {key: torch.from_numpy(layer_arrays[key]) for key in layer_arrays}, assign=True
            )
            self.layers.append(layer)
            if "bias" in layer_arrays:  # Only the first half of a factored convolution has none.
                self.layers.append(nn.ReLU(inplace=True))
                if (depth := depth + 1) in POOLED_LAYER_NUMBERS:
                    self.layers.append(nn.MaxPool2d(2))

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor, ...]:
        activations, maps = ((pixels - PIXEL_MEAN) / PIXEL_STD).permute(0, 3, 1, 2), []
        for layer in self.layers:
            activations = layer(activations)
            if isinstance(layer, nn.MaxPool2d):
                maps.append(activations.permute(0, 2, 3, 1))
        return tuple(maps[1:])


def save_vgg16(network: nn.Module, directory: Path) -> None:
    np.savez(
        directory / LAYERS_FILE,
        **{name: value.numpy() for name, value in network.state_dict().items()},
    )


@torch.no_grad()
def load_vgg16(arrays: Mapping[str, FloatArray], is_compiled: bool = False) -> Vgg16:
    """`is_compiled` freezes the graph and packs its weights: faster to run, slower to load."""
    network = _Convolutions(arrays).eval()
    network.to(memory_format=torch.channels_last)
    if is_compiled:
        with warnings.catch_warnings(action="ignore"):  # TorchScript is deprecated.
            traced = torch.jit.trace(
                network, torch.zeros(1, INPUT_SIZE_PX, INPUT_SIZE_PX, 3), check_trace=False
            )
            network = torch.jit.optimize_for_inference(traced)

    @torch.no_grad()
    def compute_blocks(pixels: RgbImage) -> dict[str, FloatArray]:
        maps = network(torch.from_numpy(pixels).float())
        return {name: value.numpy() for name, value in zip(BLOCKS, maps, strict=True)}

    return compute_blocks


def load_pca(arrays: Mapping[str, FloatArray]) -> PCA:
    """Build a PCA from arrays, since a pickle would not open on a Pi with another scikit-learn."""
    threadpool_limits(1, "blas")  # Idle BLAS threads spin, and would slow PyTorch's.
    pca = PCA()
    pca.mean_, pca.components_, pca.explained_variance_ = arrays["mean"], arrays["components"], None
    return pca
