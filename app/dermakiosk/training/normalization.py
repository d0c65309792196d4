"""The input normalization that the pretrained encoders expect."""

from torch import Tensor

IMAGENET_MEAN, IMAGENET_DEVIATION = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)


def normalize_pixels(pixels: Tensor) -> Tensor:
    """Map (N, H, W, 3) float pixels in [0, 255] to standardized (N, 3, H, W) channels."""
    mean, deviation = pixels.new_tensor(IMAGENET_MEAN), pixels.new_tensor(IMAGENET_DEVIATION)
    return ((pixels - mean) * (1 / deviation)).permute(0, 3, 1, 2)
