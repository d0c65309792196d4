"""Reframes a close-up as users do: from afar, with borders, or beside another lesion."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.imaging.types import FloatArray, Mask, RgbImage

DISTANT_SCALE = 5
MIN_BARE_SKIN_SIDE_PX = 112
MESSENGER_LONG_SIDE_PX, MESSENGER_JPEG_QUALITY = 480, 50


def place_on_skin(image: RgbImage, width: int, height: int, rng: Generator) -> RgbImage:
    """Blend `image`, unscaled, into a larger canvas that has its border's color, with noise."""
    rows, columns = image.shape[:2]
    border = np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])
    lit_border = border[border.max(axis=1) > 60]
    color = np.median(lit_border if len(lit_border) else border, axis=0)
    noise = rng.normal(0, 3, (height // 6 + 1, width // 6 + 1, 1))
    canvas = _resize((color + noise).clip(0, 255).astype(np.uint8), width, height)
    left, top = (np.array([width - columns, height - rows]) * rng.uniform(0.3, 0.7, 2)).astype(int)
    alpha = np.outer(_build_fade(rows), _build_fade(columns))[..., None]
    region = canvas[top : top + rows, left : left + columns]
    region[:] = image * alpha + region * (1 - alpha)
    return canvas


def move_away(image: RgbImage, rng: Generator) -> RgbImage:
    """Return a photo of `DISTANT_SCALE` times the width, with `image` at no more than 600 px."""
    image = limit_size(image, 600)
    return place_on_skin(image, DISTANT_SCALE * image.shape[1], DISTANT_SCALE * len(image), rng)


def place_in_panorama(image: RgbImage, rng: Generator) -> RgbImage:
    return place_on_skin(image, max(3 * len(image), image.shape[1]), len(image), rng)


def place_side_by_side(image: RgbImage, other: RgbImage, rng: Generator) -> RgbImage:
    """Join two close-ups at equal height, in random order, with a cross-fade."""
    other = _resize(other, round(other.shape[1] * len(image) / len(other)), len(image))
    left, right = (image, other) if rng.random() < 0.5 else (other, image)
    overlap = min(left.shape[1], right.shape[1]) // 8
    alpha = np.linspace(0, 1, overlap)[:, None]
    seam = (left[:, -overlap:] * (1 - alpha) + right[:, :overlap] * alpha).astype(np.uint8)
    return np.hstack([left[:, :-overlap], seam, right[:, overlap:]])


def convert_to_gray(image: RgbImage, rng: Generator) -> RgbImage:
    return np.repeat(np.asarray(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), np.uint8)[..., None], 3, 2)


def add_screenshot_borders(image: RgbImage, rng: Generator) -> RgbImage:
    """Center `image` on a black or white phone screen, with a line of text above and below."""
    width, level = image.shape[1], int(rng.choice([0, 255]))
    margin = max(round(1.08 * width - len(image) / 2), width // 4)
    screen = np.pad(image, ((margin, margin), (0, 0), (0, 0)), constant_values=level)
    for text, y in (
        ("10:42  Today", width // 10),
        ("Share  Edit  Delete", len(screen) - width // 20),
    ):
        color, thickness = (255 - level,) * 3, 1 + width // 400
        cv2.putText(screen, text, (width // 20, y), 0, width / 600, color, thickness)
    return screen


def add_round_field(image: RgbImage, rng: Generator) -> RgbImage:
    """Black out all but the inscribed circle, and pad with black to twice the size."""
    rows, columns = image.shape[:2]
    y, x = np.ogrid[:rows, :columns]
    is_inside = np.hypot(x - (columns - 1) / 2, y - (rows - 1) / 2) <= min(rows, columns) / 2
    padding = ((rows // 2,) * 2, (columns // 2,) * 2, (0, 0))
    return np.pad(image * is_inside[..., None], padding).astype(np.uint8)


def crop_to_16_9(image: RgbImage, rng: Generator) -> RgbImage:
    margin = max(0, round((len(image) - image.shape[1] * 9 / 16) / 2))
    return image[margin : len(image) - margin]


def add_ruler(image: RgbImage, rng: Generator) -> RgbImage:
    """Cover the bottom eighth with a white ruler."""
    result, (rows, columns) = image.copy(), image.shape[:2]
    top = rows - rows // 8
    result[top:] = (232, 230, 222)
    for index, x in enumerate(range(0, columns, max(4, columns // 30))):
        length = rows // (12 if index % 5 == 0 else 24)
        cv2.line(result, (x, top), (x, top + length), (20, 20, 20), 1 + columns // 400)
    return result


def compress_as_messenger(image: RgbImage, rng: Generator) -> RgbImage:
    bgr = limit_size(image, MESSENGER_LONG_SIDE_PX)[..., ::-1]
    _, jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, MESSENGER_JPEG_QUALITY])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB), np.uint8)


def crop_bare_skin(image: RgbImage, lesion_mask: Mask) -> RgbImage | None:
    """Return the largest lit square outside `lesion_mask`, or None if it is too small."""
    is_skin = np.pad(~lesion_mask & (image.max(axis=2) > 60), 1).astype(np.uint8)
    distances = cv2.distanceTransform(is_skin, cv2.DIST_C, 3)[1:-1, 1:-1]
    y, x = np.unravel_index(distances.argmax(), distances.shape)
    radius = int(0.85 * distances.max())  # The margin covers an imprecise mask.
    if 2 * radius < MIN_BARE_SKIN_SIDE_PX:
        return None
    return image[y - radius : y + radius, x - radius : x + radius]


def _build_fade(length: int) -> FloatArray:
    """Return weights that rise from 0 to 1 over the outer 8% at each end."""
    positions = np.linspace(0, 1, length, dtype=np.float32)
    return (np.minimum(positions, 1 - positions) / 0.08).clip(0, 1)


def limit_size(image: RgbImage, long_side_px: int) -> RgbImage:
    scale = min(1, long_side_px / max(image.shape))
    return _resize(image, round(image.shape[1] * scale), round(len(image) * scale))


def _resize(image: RgbImage, width: int, height: int) -> RgbImage:
    interpolation = cv2.INTER_AREA if width < image.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, (width, height), interpolation=interpolation), np.uint8)


FRAMINGS: dict[str, Callable[[RgbImage, Generator], RgbImage]] = {
    "a_fifth_of_the_frame": move_away,
    "panorama": place_in_panorama,
    "grayscale": convert_to_gray,
    "screenshot_borders": add_screenshot_borders,
    "round_field": add_round_field,
    "cropped_to_16_9": crop_to_16_9,
    "ruler": add_ruler,
    "messenger_compression": compress_as_messenger,
}
