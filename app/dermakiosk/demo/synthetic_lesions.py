"""Renders synthetic dermoscopy images. No model is trained on them."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray, RgbImage

WIDTH, HEIGHT = 800, 600
MM_PER_PX = 0.02
SKIN_TONES = {
    1: (232, 192, 188),
    2: (224, 176, 168),
    3: (212, 164, 146),
    4: (190, 142, 116),
    5: (152, 108, 84),
    6: (112, 78, 62),
}
# Absorbance in red, green and blue. Deep pigment looks blue through the skin.
MELANIN = np.array([0.50, 0.80, 1.08], np.float32)
DEEP_MELANIN = np.array([0.85, 0.55, 0.32], np.float32)
BLOOD = np.array([0.05, 0.42, 0.32], np.float32)


@dataclass(frozen=True, kw_only=True)
class SyntheticLesionParameters:
    """`disorder` is 0 for a uniform nevus and 1 for an irregular, multicolored lesion."""

    seed: int
    skin_type: int = 2
    diameter_mm: float = 5.5
    disorder: float = 0.1
    hair_count: int = 4


def render_lesion(parameters: SyntheticLesionParameters) -> RgbImage:
    """Return (HEIGHT, WIDTH, 3) sRGB by the Beer-Lambert law. The seed determines the lesion."""
    rng = np.random.default_rng(parameters.seed)
    disorder = parameters.disorder
    depth = _compute_depth(rng, parameters)
    body = _apply_soft_step(depth, 0.20 - 0.10 * disorder)
    core = _apply_soft_step(depth - 0.40 + 0.35 * disorder * _sample_noise(rng, 90), 0.30)
    mottle = (
        0.13 * _sample_noise(rng, 45) + 0.10 * _sample_noise(rng, 16) + 0.07 * _sample_noise(rng, 6)
    )
    network = _render_network(rng) * _apply_soft_step(_sample_noise(rng, 70) + 0.7, 0.8)
    globules = _apply_soft_step(_sample_noise(rng, 7) - 1.45, 0.3) * _apply_soft_step(
        _sample_noise(rng, 60), 0.6
    )
    blotch = disorder * core * _apply_soft_step(_sample_noise(rng, 110) - 0.1, 0.5)
    veil = disorder**2 * core * _apply_soft_step(_sample_noise(rng, 100) - 0.3, 0.5)
    melanin = body * (0.50 + 0.50 * core + 0.42 * network * (1 - veil) + 0.5 * globules)
    melanin = melanin * (1 + mottle) + 1.2 * blotch * (1 - veil) - 0.5 * veil
    melanin += 0.016 * _sample_noise(rng, 60) + 0.014 * _sample_noise(rng, 10) + 0.04 * network
    blood = (
        0.07 * _sample_noise(rng, 120)
        + 0.04 * _sample_noise(rng, 18)
        + 0.22 * _apply_soft_step(depth + 0.2, 0.4)
    )
    absorbance = (
        melanin[..., None] * MELANIN
        + 0.75 * veil[..., None] * DEEP_MELANIN
        + blood[..., None] * BLOOD
        + (_render_hairs(rng, parameters.hair_count) + _render_surface(rng))[..., None]
    )
    pixels = np.array(SKIN_TONES[parameters.skin_type], np.float32) * np.exp(-absorbance)
    pixels += 1.6 * rng.standard_normal(pixels.shape, np.float32)
    return np.asarray(cv2.GaussianBlur(pixels, (0, 0), 0.6).clip(0, 255), np.uint8)


@cache
def render_lesion_jpeg(parameters: SyntheticLesionParameters) -> bytes:
    return encode_jpeg(render_lesion(parameters))


def encode_jpeg(pixels: RgbImage) -> bytes:
    bgr = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()


def _compute_depth(rng: np.random.Generator, parameters: SyntheticLesionParameters) -> FloatArray:
    """Return 1 at the lesion's center, 0 on its border and negative values outside."""
    x, y = _create_grid()
    x, y = x - rng.uniform(-25, 25), y - rng.uniform(-15, 15)
    angle, aspect_ratio = rng.uniform(0, np.pi), rng.uniform(1.1, 1.35)
    along = x * float(np.cos(angle)) + y * float(np.sin(angle))
    across = (y * float(np.cos(angle)) - x * float(np.sin(angle))) * aspect_ratio
    distance = np.hypot(along, across) / (parameters.diameter_mm / MM_PER_PX / 2)
    lobes = (0.04 + 0.13 * parameters.disorder) * (
        _sample_noise(rng, 130) + 0.45 * _sample_noise(rng, 45)
    )
    return np.asarray(1 - distance + lobes + 0.03 * _sample_noise(rng, 13))


def _render_network(rng: np.random.Generator) -> FloatArray:
    """Return the pigment network in [0, 1]: the ridges between jittered grid points."""
    pitch_px = 11
    holes = np.mgrid[0:HEIGHT:pitch_px, 0:WIDTH:pitch_px].reshape(2, -1)
    rows, columns = holes + rng.integers(-4, 5, holes.shape)
    field = np.ones((HEIGHT, WIDTH), np.uint8)
    field[rows.clip(0, HEIGHT - 1), columns.clip(0, WIDTH - 1)] = 0
    distances = np.asarray(cv2.distanceTransform(field, cv2.DIST_L2, 5), np.float32)
    return _apply_soft_step(distances - 4.6, 1.6)


def _render_hairs(rng: np.random.Generator, count: int) -> FloatArray:
    layer = np.zeros((HEIGHT, WIDTH), np.uint8)
    along, mean_angle = np.linspace(0, 1, 40)[:, None], rng.uniform(0, np.pi)
    for _ in range(count):
        angle = mean_angle + rng.normal(0, 0.35)
        shaft = rng.uniform(200, 520) * np.array([np.cos(angle), np.sin(angle)])
        root = rng.uniform(0, 1, 2) * (WIDTH, HEIGHT) - shaft / 2
        curve = root + along * shaft + along**2 * rng.normal(0, 70, 2)
        intensity = int(rng.uniform(90, 220))
        cv2.polylines(layer, [(curve * 16).astype(np.int32)], False, intensity, 1, cv2.LINE_AA, 4)
    return np.asarray(cv2.GaussianBlur(layer.astype(np.float32) / 170, (0, 0), 0.9), np.float32)


def _render_surface(rng: np.random.Generator) -> FloatArray:
    """Return the absorbance of skin texture, furrows, scales and vignetting."""
    furrows = np.exp(-((_sample_noise(rng, 34) * 7) ** 2))
    scales = _apply_soft_step(_sample_noise(rng, 5) - 2.5, 0.25)
    vignetting = (np.hypot(*_create_grid()) / WIDTH) ** 2
    return np.asarray(
        0.011 * _sample_noise(rng, 3) - 0.018 * furrows - 0.12 * scales + 0.38 * vignetting
    )


def _create_grid() -> tuple[FloatArray, FloatArray]:
    x, y = (np.arange(size_px, dtype=np.float32) - size_px / 2 for size_px in (WIDTH, HEIGHT))
    return x[None, :], y[:, None]


def _sample_noise(rng: np.random.Generator, feature_px: int) -> FloatArray:
    coarse = rng.standard_normal((HEIGHT // feature_px + 2, WIDTH // feature_px + 2), np.float32)
    noise = cv2.resize(coarse, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    return np.asarray(noise, np.float32)


def _apply_soft_step(field: FloatArray, softness: float) -> FloatArray:
    return np.asarray(0.5 + 0.5 * np.tanh(field / softness))
