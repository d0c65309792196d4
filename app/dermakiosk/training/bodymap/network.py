"""The spot detector: a small residual U-Net with center, box, skin and outline outputs."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from dermakiosk.bodymap.detection.tiling import CHANNEL_COUNT

STEM_WIDTH, STAGE_WIDTHS = 16, (24, 48, 64, 64)
CENTER_PRIOR_LOGIT = -4.0


def _build_convolution(
    input_width: int, output_width: int, stride: int = 1, kernel_size: int = 3
) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(input_width, output_width, kernel_size, stride, kernel_size // 2, bias=False),
        nn.BatchNorm2d(output_width),
        nn.ReLU(inplace=True),
    )


class _ResidualBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(
            _build_convolution(width, width), _build_convolution(width, width)[:-1]
        )

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.branch(features))


class SpotNet(nn.Module):
    """Maps channel-last optical density to the channels that `bodymap.detection.tiling` names."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = _build_convolution(6, STEM_WIDTH, 2)
        self.encoder = nn.ModuleList(
            nn.Sequential(_build_convolution(input_width, width, 2), _ResidualBlock(width))
            for input_width, width in zip((STEM_WIDTH, *STAGE_WIDTHS), STAGE_WIDTHS, strict=False)
        )
        decoder_widths = STAGE_WIDTHS[-2::-1]
        self.projections = nn.ModuleList(
            _build_convolution(input_width, width, kernel_size=1)
            for input_width, width in zip(STAGE_WIDTHS[:0:-1], decoder_widths, strict=True)
        )
        self.decoder = nn.ModuleList(_build_convolution(width, width) for width in decoder_widths)
        self.neck = _build_convolution(STAGE_WIDTHS[0], STAGE_WIDTHS[0])
        self.heads = nn.Conv2d(STAGE_WIDTHS[0], CHANNEL_COUNT, 3, padding=1)
        nn.init.normal_(self.heads.weight, std=0.01)
        # Trained on boxes alone, the skin output keeps its positive bias and accepts everything.
        biases = [CENTER_PRIOR_LOGIT, 0, 0, 1, 1, 1, *[CENTER_PRIOR_LOGIT / 2] * 4]
        self.heads.bias = nn.Parameter(torch.tensor(biases))

    def forward(self, density: Tensor) -> dict[str, Tensor]:
        channels = density.permute(0, 3, 1, 2)
        local_mean = functional.interpolate(
            functional.avg_pool2d(channels, 32), scale_factor=32.0, mode="bilinear"
        )
        # A faint mole spans little of the dynamic range, so local contrast is a separate input.
        features = self.stem(torch.cat([channels, (channels - local_mean) * 4], 1))
        skips = []
        for stage in self.encoder:
            features = stage(features)
            skips.append(features)
        for project, block, skip in zip(self.projections, self.decoder, skips[-2::-1], strict=True):
            features = block(functional.interpolate(project(features), scale_factor=2.0) + skip)
        return {"maps": self.heads(self.neck(features)).permute(0, 2, 3, 1)}
