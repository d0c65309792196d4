"""Batched augmentation on the training device. Images are float (N, 3, H, W) tensors in [0, 1].

Every source gets the artifacts of every other, so that none of them predicts the diagnosis.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional


def convert_to_images(pixels: Tensor) -> Tensor:
    """Map (N, H, W, 3) uint8 pixels to this module's layout and range."""
    return pixels.permute(0, 3, 1, 2).contiguous().float() / 255


def convert_to_pixels(images: Tensor, size_px: int) -> Tensor:
    """Return the networks' input: (N, size_px, size_px, 3) floats in [0, 255]."""
    if images.shape[-1] != size_px:
        images = functional.interpolate(images, size_px, mode="bilinear", antialias=True)
    return (images.clamp(0, 1) * 255).permute(0, 2, 3, 1).contiguous()


def augment_geometry(images: Tensor, size_px: int) -> Tensor:
    """Rotate, mirror, zoom by 0.85 to 1.8, stretch and shift, reflecting at the edges."""
    angle = _sample_uniform(images, 0, 2 * math.pi)
    right_angle = (angle / (math.pi / 2)).round() * (math.pi / 2)
    angle = torch.lerp(angle, right_angle, _sample_bernoulli(images, 0.4))
    zoom = 0.85 * (1.8 / 0.85) ** (_sample_uniform(images, 0, 1) ** 1.4)
    stretch = _sample_uniform(images, -0.15, 0.15).exp()
    scale_x, scale_y = (1 - 2 * _sample_bernoulli(images, 0.5)) * stretch / zoom, 1 / stretch / zoom
    shift_x, shift_y = _sample_uniform(images, -0.15, 0.15, 2).chunk(2, 1)
    cosine, sine = angle.cos(), angle.sin()
    rows = [scale_x * cosine, -scale_y * sine, shift_x, scale_x * sine, scale_y * cosine, shift_y]
    matrices = torch.cat(rows, 1).view(-1, 2, 3)
    grid = functional.affine_grid(matrices, [len(images), 3, size_px, size_px], False)
    return functional.grid_sample(images, grid, "bilinear", "reflection", False)


def augment_appearance(images: Tensor) -> Tensor:
    """Apply everything that leaves a lesion's outline where it is."""
    return add_surround(simulate_camera(add_ruler(add_hair_and_ink(images))))


def simulate_camera(images: Tensor) -> Tensor:
    return _jitter_sharpness(_jitter_color(images)).clamp(0, 1)


def add_hair_and_ink(images: Tensor) -> Tensor:
    """Draw thin arcs for hair on 15% of the images, and a violet or black pen ring on 8%."""
    x, y = _get_coordinates(images)
    center_x, center_y = _sample_uniform(images, -2, 2, 12).chunk(2, 1)
    radius = torch.hypot(center_x, center_y) + _sample_uniform(images, -0.8, 0.8, 6)
    distance = (torch.hypot(x - center_x, y - center_y) - radius).abs().amin(1, keepdim=True)
    hair = (1 - distance / _sample_uniform(images, 0.005, 0.012)).clamp(0, 1)
    hair = hair * _sample_uniform(images, 0.4, 0.9) * _sample_bernoulli(images, 0.15)
    center_x, center_y = _sample_uniform(images, -0.2, 0.2, 2).chunk(2, 1)
    distance = (torch.hypot(x - center_x, y - center_y) - _sample_uniform(images, 0.7, 1.15)).abs()
    ring = (2 - distance / _sample_uniform(images, 0.01, 0.04)).clamp(0, 1)
    absorption = _sample_uniform(images, 0.4, 0.8) * _sample_bernoulli(images, 0.08)
    blue_absorption = absorption * _sample_uniform(images, 0.2, 1)
    return images * (1 - hair) * (1 - ring * torch.cat([absorption] * 2 + [blue_absorption], 1))


def add_ruler(images: Tensor) -> Tensor:
    """Draw a row of tick marks near an edge of 8% of the images, half of them on a white strip."""
    x, y = _get_coordinates(images)
    angle = _sample_uniform(images, 0, 2 * math.pi)
    along, across = x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()
    depth = across - _sample_uniform(images, 0.6, 0.9)
    strip = (depth > 0) * _sample_bernoulli(images, 0.08)
    is_tick = ((along * _sample_uniform(images, 6, 25)) % 1 < 0.2) & (depth < 0.12)
    images = images + (0.92 - images) * strip * _sample_bernoulli(images, 0.5)
    return images * (1 - 0.8 * strip * is_tick)


def add_surround(images: Tensor) -> Tensor:
    """Add a dermatoscope's round field stop to 25% of the images, and straight borders to 8%."""
    x, y = _get_coordinates(images)
    radius = torch.hypot(x * _sample_uniform(images, 0.9, 1.2), y * _sample_uniform(images, 0.9, 1))
    edge_width = _sample_uniform(images, math.log(0.01), math.log(0.3)).exp()
    shade = ((radius - _sample_uniform(images, 0.8, 1.3)) / edge_width).clamp(0, 1)
    opacity = _sample_uniform(images, 0.85, 1.1).clamp(max=1) * _sample_bernoulli(images, 0.25)
    limit_x, limit_y = _sample_uniform(images, 0.8, 1.1, 2).chunk(2, 1)
    border = ((x.abs() > limit_x) | (y.abs() > limit_y)) * _sample_bernoulli(images, 0.08)
    return torch.lerp(images * (1 - shade * opacity), _sample_bernoulli(images, 0.25), border)


def _jitter_color(images: Tensor) -> Tensor:
    """Vary white balance, exposure, gamma, contrast and saturation; darken the skin in 10%."""
    strength = _sample_uniform(images, 0.2, 1)
    mean_color = images.mean((2, 3), keepdim=True).clamp(min=0.05)
    neutralization = _sample_uniform(images, 0, 1) * _sample_bernoulli(images, 0.3)
    log_gain = neutralization * (mean_color.mean(1, keepdim=True) / mean_color).log()
    log_gain += strength * _sample_uniform(images, -0.14, 0.14, 3)
    log_gain += strength * _sample_uniform(images, -0.3, 0.2)
    # Melanin absorbs blue most and red least.
    absorption = torch.linspace(0.68, 1, 3, device=images.device).view(1, 3, 1, 1)
    log_gain -= absorption * _sample_uniform(images, 0.3, 1.5) * _sample_bernoulli(images, 0.1)
    gamma, contrast, saturation = (strength * _sample_uniform(images, -0.38, 0.38, 3)).chunk(3, 1)
    images = (images * log_gain.exp()).clamp(1e-4, 1) ** gamma.exp()
    images = torch.lerp(images.mean((2, 3), keepdim=True), images, contrast.exp())
    return torch.lerp(images.mean(1, keepdim=True), images, saturation.exp())


def _jitter_sharpness(images: Tensor) -> Tensor:
    """Blur, sharpen or halve the resolution, then add sensor noise."""
    blurred = functional.avg_pool2d(images, 3, 1, 1, count_include_pad=False)
    blur = _sample_uniform(images, -1.5, 1) * _sample_bernoulli(images, 0.6)
    images = torch.lerp(images, blurred, blur)
    reduced = functional.avg_pool2d(images, 2)
    reduced = functional.interpolate(reduced, images.shape[-2:], mode="bilinear")
    images = torch.lerp(images, reduced, _sample_bernoulli(images, 0.15))
    deviation = _sample_uniform(images, 0, 0.02) * _sample_bernoulli(images, 0.4)
    return images + torch.randn_like(images) * deviation


def _sample_uniform(images: Tensor, low: float, high: float, channel_count: int = 1) -> Tensor:
    return images.new_empty(len(images), channel_count, 1, 1).uniform_(low, high)


def _sample_bernoulli(images: Tensor, probability: float) -> Tensor:
    return (_sample_uniform(images, 0, 1) < probability).float()


def _get_coordinates(images: Tensor) -> tuple[Tensor, Tensor]:
    """Return broadcastable x and y coordinates in [-1, 1]."""
    axis = torch.linspace(-1, 1, images.shape[-1], device=images.device)
    return axis.view(1, 1, 1, -1), axis.view(1, 1, -1, 1)
