"""A test pattern, and helpers that encode it and compare the decoded result."""

import io

import numpy as np
from PIL import Image

from dermakiosk.imaging.photos import read_photo

PIXELS = np.random.default_rng(0).integers(0, 256, (6, 8, 3), np.uint8).repeat(16, 0).repeat(16, 1)
IMAGE = Image.fromarray(PIXELS)


def encode_image(image, image_format, **options):
    file = io.BytesIO()
    image.save(file, image_format, **options)
    return file.getvalue()


def compute_decoding_error(source, expected=PIXELS, **options):
    """Return the mean absolute difference between the decoded `source` and `expected`."""
    return np.abs(read_photo(source, **options).pixels.astype(int) - expected).mean()
