"""The locator and the classifier. Each takes (N, H, W, 3) float RGB pixels in [0, 255]."""

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from dermakiosk.lesion.diagnoses import DIAGNOSES, LOCATOR_SCENES
from dermakiosk.training.depthwise import replace_depthwise_layers
from dermakiosk.training.normalization import normalize_pixels

LOCATOR_ENCODER = "mobilenetv3_large_100.ra_in1k"
DROPOUT_RATE = 0.2


class LocatorNetwork(nn.Module):
    """A U-Net that outputs `lesion` logits at half the input's size, and `scene` logits."""

    def __init__(self, is_pretrained: bool) -> None:
        super().__init__()
        self.encoder = timm.create_model(
            LOCATOR_ENCODER, is_pretrained, features_only=True, out_indices=(1, 2, 3, 4)
        )
        replace_depthwise_layers(self.encoder)
        self.bottleneck = _create_convolution(960, 80, 1)
        self.context = nn.Linear(960, 80)
        self.decoder = nn.ModuleList(
            _create_convolution(input_count, output_count, 3)
            for input_count, output_count in ((80 + 112, 64), (64 + 40, 40), (40 + 24, 24))
        )
        self.lesion = nn.Conv2d(24, 1, 3, padding=1)
        self.scene = nn.Linear(960, len(LOCATOR_SCENES))
        self.to(memory_format=torch.channels_last)

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        return self.segment_channels(normalize_pixels(pixels))

    def segment_channels(self, channels: Tensor) -> dict[str, Tensor]:
        """Run on normalized (N, C, H, W) `channels`."""
        *skips, encoded = self.encoder(channels)
        features = encoded.mean((2, 3))
        decoded = self.bottleneck(encoded) + self.context(features)[..., None, None]
        for block, skip in zip(self.decoder, reversed(skips), strict=True):
            decoded = block(torch.cat([_upsample_channels(decoded), skip], 1))
        return {
            "lesion": _upsample_channels(self.lesion(decoded))[:, 0],
            "scene": self.scene(functional.dropout(features, DROPOUT_RATE, self.training)),
            "features": features,
        }


class ClassifierNetwork(nn.Module):
    """A timm encoder and one linear layer, whose `logits` assume a uniform class prior.

    The head is linear in the mean of the cells, so `cell_logits` (N, G, G, 8) averages to
    `logits`: it is a class activation map.
    """

    def __init__(
        self, encoder_name: str, input_size: int, is_pretrained: bool, drop_path_rate: float = 0.0
    ) -> None:
        super().__init__()
        self.input_size, self.is_transformer = input_size, encoder_name.startswith("vit")
        options: dict[str, Any] = {"img_size": input_size} if self.is_transformer else {}
        self.encoder: Any = timm.create_model(
            encoder_name, is_pretrained, num_classes=0, drop_path_rate=drop_path_rate, **options
        )
        self.feature_count = self.encoder.num_features * (2 if self.is_transformer else 1)
        self.has_final_norm = encoder_name.startswith("convnext")
        self.head = nn.Linear(self.feature_count, len(DIAGNOSES))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)
        self.to(memory_format=torch.channels_last)

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        encoded = self.encoder.forward_features(normalize_pixels(pixels))
        if self.is_transformer:
            patches = encoded[:, 1:]
            cells = torch.cat([encoded[:, :1].expand_as(patches), patches], 2)
            cells = cells.unflatten(1, self.encoder.patch_embed.grid_size)
        else:
            cells = self.encoder.head.norm(encoded) if self.has_final_norm else encoded
            cells = cells.permute(0, 2, 3, 1)
        features = cells.mean((1, 2))
        return {
            "logits": self.head(functional.dropout(features, DROPOUT_RATE, self.training)),
            "features": features,
            "cell_logits": self.head(cells),
        }


class RotationAveragedNetwork(nn.Module):
    """Averages a classifier's outputs over 1, 2 or 4 evenly spaced rotations of one image."""

    def __init__(self, network: ClassifierNetwork, view_count: int) -> None:
        super().__init__()
        self.network, self.turn_counts = network, range(0, 4, 4 // view_count)

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        outputs = self.network(
            torch.cat([_rotate_grid(pixels, count) for count in self.turn_counts])
        )
        grids = zip(outputs["cell_logits"].split(1), self.turn_counts, strict=True)
        outputs["cell_logits"] = torch.cat([_rotate_grid(grid, 4 - count) for grid, count in grids])
        return {name: values.mean(0, keepdim=True) for name, values in outputs.items()}


def _rotate_grid(grid: Tensor, turn_count: int) -> Tensor:
    """Rotate (N, H, W, C) by quarter turns, with operations that the converter supports."""
    for _ in range(turn_count % 4):
        grid = grid.transpose(1, 2).flip(1)
    return grid


def _upsample_channels(channels: Tensor) -> Tensor:
    return functional.interpolate(channels, scale_factor=2.0, mode="bilinear")


def _create_convolution(input_count: int, output_count: int, kernel_size: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(input_count, output_count, kernel_size, padding=kernel_size // 2, bias=False),
        nn.BatchNorm2d(output_count),
        nn.ReLU(),
    )
