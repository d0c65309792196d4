"""Synthetic skin with moles at known positions, for the bodymap tests."""

import io

import cv2
import numpy as np
from PIL import Image

from dermakiosk.imaging.photos import Photo

WIDTH, HEIGHT = 900, 700
FAIR_TONE, DARK_TONE = (205, 160, 135), (95, 62, 45)


def scatter_moles(seed, column_count=5, row_count=4):
    """Return well separated rows of x, y, radius and density."""
    rng = np.random.default_rng(seed)
    grid = np.meshgrid(
        np.linspace(150, WIDTH - 150, column_count), np.linspace(140, HEIGHT - 140, row_count)
    )
    jitter = rng.uniform(-42, 42, (row_count * column_count, 2))
    positions = np.stack(grid, 2).reshape(-1, 2) + jitter
    radii_and_densities = rng.uniform((6, 0.45), (9, 0.65), (len(positions), 2))
    return np.column_stack([positions.round(), radii_and_densities])


def render_skin(moles, seed=0, tone=FAIR_TONE, texture=0.02, absorption=(0.7, 1, 1.1)):
    rng = np.random.default_rng(seed)
    density = np.zeros((HEIGHT, WIDTH), np.float32)
    for x, y, radius, mole_density in moles:
        cv2.circle(density, (int(x), int(y)), round(radius), float(mole_density), cv2.FILLED)
    noise = rng.normal(0, texture, (HEIGHT // 7, WIDTH // 7)).astype(np.float32)
    density = cv2.GaussianBlur(density, (0, 0), 1.3) + cv2.resize(noise, (WIDTH, HEIGHT))
    return (np.exp(-density[..., None] * absorption) * tone).clip(0, 255).astype(np.uint8)


def to_photo(pixels):
    return Photo(pixels, *pixels.shape[1::-1])


def change_pose(pixels, degrees=15, scale=0.9, gain=0.8):
    """Return the transformed image, and a function that maps a mole's row to its new position."""
    transform = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), degrees, scale)
    warped = cv2.warpAffine(pixels, transform, (WIDTH, HEIGHT), borderValue=(60, 70, 90))
    return (warped * gain).astype(np.uint8), lambda mole: transform @ (*mole[:2], 1)


def encode_jpeg(pixels, **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=92, **options)
    return file.getvalue()


def write_yolo_dataset(directory, photo_count=1):
    for name in ("images", "labels"):
        (directory / name).mkdir(parents=True)
    for seed in range(photo_count):
        moles = scatter_moles(seed)
        (directory / f"images/{seed}.jpg").write_bytes(encode_jpeg(render_skin(moles, seed)))
        boxes = moles[:, [0, 1, 2, 2]] / (WIDTH, HEIGHT, WIDTH / 2, HEIGHT / 2)
        np.savetxt(directory / f"labels/{seed}.txt", boxes, "0 %.9f %.9f %.9f %.9f")
