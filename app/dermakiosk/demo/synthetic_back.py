"""Renders a synthetic back at two visits. No model is trained on it."""

from functools import cache

import cv2
import numpy as np

from dermakiosk.demo.synthetic_lesions import MELANIN, SKIN_TONES, encode_jpeg
from dermakiosk.imaging.types import FloatArray, GrayImage

WIDTH, HEIGHT = 1400, 1120
WALL_COLOR = (96, 122, 146)
MOLE_COUNT, FRECKLE_COUNT = 34, 260
MIN_MOLE_SPACING_PX = 70
NEW_MOLE_POSITION, GROWN_MOLE_POSITION, UNUSUAL_MOLE_POSITION = (850, 640), (560, 400), (610, 830)
# From the neck, around the shoulder and the arm, to the waist. x is relative to the spine.
_RIGHT_HALF_OUTLINE = (
    *((95, -60), (95, 30), (140, 110), (330, 175), (470, 225), (545, 340), (590, 640), (640, 1200)),
    *((480, 1200), (440, 760), (400, 520), (372, 640), (325, 900), (345, 1200)),
)


@cache
def render_back(follow_up: bool = False, seed: int = 0) -> bytes:
    """Return a JPEG. `follow_up` adds one mole, grows another, and changes the pose and light."""
    rng = np.random.default_rng(seed)
    body_mask = _render_body_mask()
    interior_points = np.argwhere(cv2.erode(body_mask, np.ones((61, 61), np.uint8))[200:-60] > 254)
    interior_points[:, 0] += 200
    pigment = np.zeros((HEIGHT, WIDTH), np.float32)
    for y, x in rng.choice(interior_points, FRECKLE_COUNT):
        _add_spot(pigment, (x, y), rng.uniform(1.2, 2.2), rng.uniform(0.04, 0.1))
    positions = [NEW_MOLE_POSITION, GROWN_MOLE_POSITION, UNUSUAL_MOLE_POSITION]
    for y, x in rng.choice(interior_points, 20 * MOLE_COUNT):
        spacing_px = np.linalg.norm(np.subtract(positions, (x, y)), axis=1).min()
        if len(positions) < MOLE_COUNT and spacing_px > MIN_MOLE_SPACING_PX:
            positions.append((x, y))
            _add_spot(pigment, (x, y), rng.uniform(4, 6.5), rng.uniform(0.55, 0.8))
    _add_spot(pigment, GROWN_MOLE_POSITION, 9 if follow_up else 5, 0.9 if follow_up else 0.7)
    _add_spot(pigment, UNUSUAL_MOLE_POSITION, 13, 1.5)
    if follow_up:
        _add_spot(pigment, NEW_MOLE_POSITION, 6, 0.8)
    for cell_px, amplitude in ((90, 0.018), (14, 0.012), (4, 0.012)):
        noise = rng.normal(0, amplitude, (HEIGHT // cell_px, WIDTH // cell_px)).astype(np.float32)
        pigment += cv2.resize(noise, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    skin = (
        np.array(SKIN_TONES[3], np.float32)
        * np.exp(-pigment[..., None] * MELANIN)
        * _compute_shading(body_mask)[..., None]
    )
    alpha = body_mask[..., None] / np.float32(255)
    pixels = alpha * skin + (1 - alpha) * np.array(WALL_COLOR, np.float32)
    if follow_up:
        pose = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), 2.5, 1.04)
        pixels = 0.94 * cv2.warpAffine(
            pixels, pose, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE
        )
    return encode_jpeg(pixels.clip(0, 255).astype(np.uint8))


def _render_body_mask() -> GrayImage:
    left_half = [(-x, y) for x, y in reversed(_RIGHT_HALF_OUTLINE)]
    outline = np.array([*_RIGHT_HALF_OUTLINE, *left_half], float)
    outline[:, 0] += WIDTH / 2
    for _ in range(4):  # Chaikin's corner cutting.
        edges = np.roll(outline, -1, axis=0) - outline
        outline = np.stack([outline + edges / 4, outline + 3 * edges / 4], axis=1).reshape(-1, 2)
    mask = np.zeros((HEIGHT, WIDTH), np.uint8)
    cv2.fillPoly(mask, [outline.astype(np.int32)], 255, cv2.LINE_AA)
    return mask


def _compute_shading(body_mask: GrayImage) -> FloatArray:
    """Return a gain that falls at the body's edges, the spine and the shoulder blades."""
    edge_distance = cv2.distanceTransform(body_mask, cv2.DIST_L2, 3)
    y, x = np.ogrid[:HEIGHT, :WIDTH]
    spine_distance = np.abs(x - WIDTH / 2)
    spine = np.exp(-((spine_distance / 32) ** 2) - ((y - 750) / 480) ** 2)
    scapulae = np.exp(
        -(((spine_distance - 190) / 110) ** 2) - ((y - 560 + spine_distance / 4) / 55) ** 2
    )
    gain = 1.03 - 0.25 * np.exp(-edge_distance / 55) - 0.09 * spine - 0.06 * scapulae
    return np.asarray(gain, np.float32)


def _add_spot(pigment: FloatArray, center: tuple[int, int], radius: float, density: float) -> None:
    (x, y), extent = center, round(2 * radius) + 2
    offset_y, offset_x = np.ogrid[-extent : extent + 1, -extent : extent + 1]
    edge = (radius - np.hypot(offset_x, 1.1 * offset_y)) / (0.22 * radius + 0.5)
    pigment[y - extent : y + extent + 1, x - extent : x + extent + 1] += (
        density * (1 + np.tanh(edge)) / 2
    )
