"""Composes the locator's training scenes from close-ups: distant, wide, bare and blurred skin."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.datasets.lesion.image_cache import IMAGE_SIZE_PX, MASK_SIZE_PX, ImageCache
from dermakiosk.datasets.lesion.synthetic_negatives import (
    generate_non_skin_image,
    generate_smooth_noise,
)
from dermakiosk.imaging.types import FloatArray, IntArray

SCENE_SIZE_PX = 256
MIN_SKIN_PATCH_PX = 72
SKIN_CHROMATICITY = np.array([1, 0.76, 0.62])
_SIZE = (SCENE_SIZE_PX, SCENE_SIZE_PX)
_Y, _X = np.mgrid[:SCENE_SIZE_PX, :SCENE_SIZE_PX].astype(np.float32)


@dataclass(frozen=True)
class LocatorScene:
    """`image` is (256, 256, 3) in [0, 255]. `mask` is (256, 256) in [0, 1], or None if unknown.

    `content_size` is the (width, height) of the centered part that letterboxing leaves visible.
    """

    label: str
    image: FloatArray
    mask: FloatArray | None
    content_size: tuple[int, int] = _SIZE


class LocatorSceneGenerator:
    """Samples from the `train` entries of `cache` alone."""

    def __init__(self, cache: ImageCache) -> None:
        self._cache = cache
        scenes, sources = cache.get_column("scene"), cache.get_column("source")
        is_train, has_mask = cache.get_column("split") == "train", cache.get_column("has_mask")
        is_lesion = is_train & (scenes != "not_skin")
        self._negatives = np.flatnonzero(is_train & (scenes == "not_skin"))
        self._lesions = _balance_sources(np.flatnonzero(is_lesion), sources)
        masked = [
            index
            for index in np.flatnonzero(is_lesion & has_mask).tolist()
            if cache.masks[index].any()
        ]
        self._masked = _balance_sources(np.array(masked), sources)
        boxes = {index: _find_skin_patch(cache, index) for index in masked}
        self._skin_boxes = {index: box for index, box in boxes.items() if box}
        self._skin = _balance_sources(np.array(list(self._skin_boxes)), sources)

    def sample_scene(self, rng: Generator) -> LocatorScene:
        generators = (
            (0.42, lambda: self._create_close_up(rng.choice(self._masked), rng)),
            (0.14, lambda: self._create_close_up(rng.choice(self._lesions), rng)),
            (0.16, lambda: self._create_distant_scene(rng)),
            (0.03, lambda: self._create_lesion_pair(rng)),
            (0.08, lambda: self._create_wide_scene(rng)),
            (0.08, lambda: self._create_bare_skin(rng)),
            (0.06, lambda: LocatorScene("not_skin", self._create_non_skin(rng), 0 * _X)),
            (0.03, lambda: _blur_scene(self._create_close_up(rng.choice(self._lesions), rng), rng)),
        )
        index = rng.choice(len(generators), p=[probability for probability, _ in generators])
        scene = generators[index][1]()
        if scene.label in ("wide", "bare_skin", "not_skin"):
            return replace(scene, content_size=_sample_content_size(rng))
        return scene

    def _create_close_up(self, index: int, rng: Generator) -> LocatorScene:
        """The image at about its own framing, or cropped round its lesion."""
        entry = self._cache.entries[index]
        aspect_ratio = entry.aspect_ratio ** rng.choice([1, -1])
        content_size = _get_content_size(aspect_ratio)
        width_px, center = SCENE_SIZE_PX * np.exp(rng.uniform(-0.08, 0.2)), rng.normal(0.5, 0.03, 2)
        angle = 90 * (2 * rng.integers(2) + (aspect_ratio != entry.aspect_ratio))
        if rng.random() < 0.4:
            content_size, angle = _sample_content_size(rng), rng.uniform(0, 360)
            if entry.has_mask:
                lesion_center, diameter = self._measure_lesion(index)
                center[:] = lesion_center + rng.normal(0, 0.08, 2) * diameter
                width_px = min(content_size) / np.clip(diameter * rng.uniform(1, 3), 0.2, 1.1)
        matrix = self._get_transform(index, center, width_px, angle, rng)
        matrix[:, 2] += SCENE_SIZE_PX / 2
        image, mask = self._warp_image(index, matrix, width_px)
        return LocatorScene(entry.scene, image, mask if entry.has_mask else None, content_size)

    def _create_distant_scene(self, rng: Generator) -> LocatorScene:
        """One to three small lesions on skin."""
        index, content_size = rng.choice(self._masked), _sample_content_size(rng)
        scene = LocatorScene(self._cache.entries[index].scene, self._create_skin(rng), 0 * _X)
        self._add_freckles(scene, int(rng.integers(5) * rng.integers(2)), rng)
        for _ in range(rng.choice([1, 2, 3], p=[0.65, 0.25, 0.1])):
            position = SCENE_SIZE_PX / 2 + rng.normal(0, 0.2, 2).clip(-0.4, 0.4) * content_size
            self._paste_lesion(scene, index, position, 6 * 12 ** rng.random(), rng)
            index = rng.choice(self._masked)
        return replace(scene, content_size=content_size)

    def _create_lesion_pair(self, rng: Generator) -> LocatorScene:
        """Two close-ups side by side."""
        indices, width_px = rng.choice(self._masked, 2), rng.uniform(120, 170)
        warped = []
        for index, x in zip(indices, (0.25, 0.75), strict=True):
            matrix = self._get_transform(index, np.full(2, 0.5), width_px, 0, rng)
            matrix[:, 2] += (x * SCENE_SIZE_PX, SCENE_SIZE_PX / 2)
            warped.append(self._warp_image(index, matrix, width_px))
        alpha = ((_X - SCENE_SIZE_PX / 2) / rng.uniform(1, 30) + 0.5).clip(0, 1)
        (left, left_mask), (right, right_mask) = warped
        return LocatorScene(
            self._cache.entries[indices[0]].scene,
            _blend_images(left, right, alpha),
            left_mask + alpha * (right_mask - left_mask),
            (SCENE_SIZE_PX, round(width_px * 0.75)),
        )

    def _create_wide_scene(self, rng: Generator) -> LocatorScene:
        """Skin with many tiny spots, usually partly covered by clothing or the background."""
        scene = LocatorScene("wide", self._create_skin(rng), 0 * _X)
        has_background = rng.random() < 0.7
        self._add_freckles(scene, int(rng.integers(0 if has_background else 8, 60)), rng)
        for _ in range(rng.integers(0 if has_background else 3, 8)):
            position, diameter_px = rng.uniform(0, SCENE_SIZE_PX, 2), 3 * 2.5 ** rng.random()
            self._paste_lesion(scene, rng.choice(self._masked), position, diameter_px, rng)
        if rng.random() < 0.35:
            _add_body_hair(scene.image, rng)
        image, is_skin = scene.image, np.ones(_SIZE, np.float32)
        if has_background:
            if rng.random() < 0.3:
                position = rng.uniform(0.3, 0.7, 2) * SCENE_SIZE_PX
                self._paste_lesion(scene, rng.choice(self._masked), position, 12, rng)
            silhouette = generate_smooth_noise(SCENE_SIZE_PX, int(rng.integers(2, 5)), rng)
            silhouette -= np.quantile(silhouette[::8, ::8], rng.uniform(0.12, 0.7))
            is_skin[:] = (silhouette * 40).clip(0, 1)
            shading = 1 - rng.uniform(0, 0.5) * np.exp(-3 * silhouette.clip(0))
            background = self._create_non_skin(rng) * rng.choice([0.05, 0.3, 1, 1])
            image = _blend_images(background, image * shading[..., None], is_skin)
            for _ in range(rng.integers(3)):
                start, end = rng.integers(-50, SCENE_SIZE_PX + 50, (2, 2)).tolist()
                color = (rng.uniform(0, 255, 3) * rng.random()).tolist()
                cv2.line(image, start, end, color, int(2 * 15 ** rng.random()))
        return LocatorScene("wide", image, np.asarray(scene.mask) * is_skin)

    def _create_bare_skin(self, rng: Generator) -> LocatorScene:
        if rng.random() < 0.3:
            return LocatorScene("bare_skin", self._create_skin(rng), 0 * _X)
        patch = np.rot90(self._get_skin_patch(rng.choice(self._skin)), rng.integers(4))
        image = cv2.resize(patch, _SIZE, interpolation=cv2.INTER_CUBIC)
        return LocatorScene("bare_skin", np.asarray(image, "f"), 0 * _X)

    def _create_non_skin(self, rng: Generator) -> FloatArray:
        if rng.random() < 0.35:
            return generate_non_skin_image(SCENE_SIZE_PX, rng).astype(np.float32)
        index, width_px = int(rng.choice(self._negatives)), SCENE_SIZE_PX * 3 ** rng.random()
        matrix = self._get_transform(index, rng.uniform(0.3, 0.7, 2), width_px, 0, rng)
        matrix[:, 2] += SCENE_SIZE_PX / 2
        return self._warp_image(index, matrix, width_px)[0]

    def _create_skin(self, rng: Generator) -> FloatArray:
        """Tile a lesion-free patch's texture, without its shading, under smooth illumination."""
        patch = self._get_skin_patch(rng.choice(self._skin))
        patch = np.asarray(cv2.resize(patch, None, fx=(scale := rng.uniform(0.4, 1)), fy=scale))
        texture = (patch - cv2.blur(patch, (15, 15))) * rng.uniform(0.3, 1.2)
        first, second = (
            cv2.warpAffine(
                texture,
                cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), rng.uniform(0.8, 1.3)),
                _SIZE,
                borderMode=cv2.BORDER_REFLECT,
            )
            for _ in range(2)
        )
        alpha = (generate_smooth_noise(SCENE_SIZE_PX, 12, rng) + 0.5).clip(0, 1)
        illumination = 1 + generate_smooth_noise(SCENE_SIZE_PX, 4, rng) * rng.uniform(0, 0.12)
        color = patch.mean((0, 1))
        if rng.random() < 0.6:  # Most patches are dermoscopic, and pinker than skin in room light.
            color = rng.uniform(110, 235) * SKIN_CHROMATICITY ** rng.uniform(0.6, 1.6)
        skin = _blend_images(np.asarray(first, "f"), np.asarray(second, "f"), alpha) + color
        return np.asarray(skin * illumination[..., None], "f")

    def _get_skin_patch(self, index: int) -> FloatArray:
        return np.asarray(self._cache.images[index][self._skin_boxes[index]], np.float32)

    def _add_freckles(self, scene: LocatorScene, count: int, rng: Generator) -> None:
        absorption = np.zeros(_SIZE, np.float32)
        x, y = rng.integers(SCENE_SIZE_PX, size=(2, count))
        absorption[y, x] = rng.uniform(0.5, 3, count)
        blurred = np.asarray(cv2.GaussianBlur(absorption, (0, 0), rng.uniform(0.7, 1.3)), "f")
        scene.image[:] *= np.exp(-blurred[..., None] * np.array([0.7, 1.0, 1.1], np.float32))

    def _paste_lesion(
        self,
        scene: LocatorScene,
        index: int,
        position: FloatArray,
        diameter_px: float,
        rng: Generator,
    ) -> None:
        """Blend a lesion into `scene` in place, by its outline or with its whole frame."""
        center, diameter = self._measure_lesion(index)
        width_px, angle = diameter_px / diameter, rng.choice([0, rng.uniform(0, 360)])
        matrix = self._get_transform(index, center, width_px, angle, rng)
        matrix[:, 2] += position
        image, mask = self._warp_image(index, matrix, width_px)
        frame = np.ones((IMAGE_SIZE_PX, IMAGE_SIZE_PX), np.float32)
        frame = np.asarray(cv2.warpAffine(frame, matrix, _SIZE), "f")
        mask *= frame
        kernel = (max(3, int(diameter_px * 0.4) | 1),) * 2
        if diameter_px > 10 and rng.random() < 0.35:
            alpha = (np.asarray(cv2.blur(frame, kernel), "f") * 2 - 1).clip(0, 1)
        else:
            alpha = (np.asarray(cv2.blur(mask, kernel), "f") * 2.5).clip(0, 1) * frame
        if (is_surround := (frame > 0.5) & (mask < 0.1)).sum() > 4:
            x, y = position.astype(int).clip(0, SCENE_SIZE_PX - 1)
            gain = scene.image[y, x].clip(1) / np.median(image[is_surround], axis=0).clip(20)
            image *= gain ** rng.uniform(0.85, 1)
        scene.image[:] = _blend_images(scene.image, image, alpha)
        np.maximum(np.asarray(scene.mask), mask, out=scene.mask)

    def _measure_lesion(self, index: int) -> tuple[FloatArray, float]:
        """Return the lesion's center (x, y) and longest extent, as fractions of the image."""
        x, y, width, height = np.array(cv2.boundingRect(self._cache.masks[index])) / MASK_SIZE_PX
        return np.array([x + width / 2, y + height / 2]), max(width, height, 0.03)

    def _get_transform(
        self, index: int, center: FloatArray, width_px: float, angle: float, rng: Generator
    ) -> FloatArray:
        """Return a (2, 3) matrix that restores the aspect ratio and maps `center` to the origin."""
        aspect_ratio = self._cache.entries[index].aspect_ratio
        scales = np.array([min(1, aspect_ratio) * rng.choice([1, -1]), min(1, 1 / aspect_ratio)])
        linear = cv2.getRotationMatrix2D((0, 0), float(angle), width_px / IMAGE_SIZE_PX)[:, :2]
        linear = linear * scales
        return np.column_stack([linear, -linear @ (center * IMAGE_SIZE_PX - 0.5) - 0.5])

    def _warp_image(
        self, index: int, matrix: FloatArray, width_px: float
    ) -> tuple[FloatArray, FloatArray]:
        image = self._cache.images[index]
        mask = cv2.resize(self._cache.masks[index], (IMAGE_SIZE_PX, IMAGE_SIZE_PX))
        if (kernel_size := int(IMAGE_SIZE_PX / width_px)) > 1:  # warpAffine does not antialias.
            image = np.asarray(cv2.blur(image, (kernel_size, kernel_size)), np.uint8)
        warped_image, warped_mask = (
            cv2.warpAffine(array, matrix, _SIZE, borderMode=cv2.BORDER_REFLECT).astype(np.float32)
            for array in (image, mask)
        )
        return warped_image, warped_mask / 255


def _balance_sources(indices: IntArray, sources: IntArray) -> IntArray:
    """Repeat `indices` so that each source's share is proportional to its size's square root."""
    _, inverse, counts = np.unique(sources[indices], return_inverse=True, return_counts=True)
    return np.repeat(
        indices, np.sqrt(counts.max() / counts.clip(100)).round().clip(1).astype(int)[inverse]
    )


def _find_skin_patch(cache: ImageCache, index: int) -> tuple[slice, slice] | None:
    """Return the slices of the largest square outside the lesion and any dark surround."""
    is_lit = cache.images[index][::2, ::2, 0] > 70
    is_skin = np.pad((cache.masks[index] == 0) & is_lit, 1).astype(np.uint8)
    distance = cv2.distanceTransform(is_skin, cv2.DIST_C, 3)[1:-1, 1:-1]
    y, x = 2 * np.array(np.unravel_index(distance.argmax(), distance.shape))
    radius = 2 * (int(distance.max()) - 3)
    if 2 * radius < MIN_SKIN_PATCH_PX:
        return None
    return slice(y - radius, y + radius), slice(x - radius, x + radius)


def _add_body_hair(image: FloatArray, rng: Generator) -> None:
    """Darken `image` in place with short strokes that share a rough direction."""
    count, strokes = rng.integers(30, 700), np.zeros(_SIZE, np.uint8)
    starts = rng.uniform(0, SCENE_SIZE_PX, (count, 1, 2))
    steps = rng.normal(rng.normal(0, 3, 2), 2.5, (count, 4, 2))
    polylines = list((starts + steps.cumsum(1)).astype(np.int32))
    cv2.polylines(strokes, polylines, False, 255, 1, cv2.LINE_AA)
    image *= 1 - strokes[..., None] * np.float32(rng.uniform(0.08, 0.35) / 255)


def _blend_images(background: FloatArray, foreground: FloatArray, alpha: FloatArray) -> FloatArray:
    weight = np.asarray(alpha, "f")
    arrays = np.asarray(background, "f"), np.asarray(foreground, "f")
    return np.asarray(cv2.blendLinear(*arrays, 1 - weight, weight), "f")


def _get_content_size(aspect_ratio: float) -> tuple[int, int]:
    width, height = min(1, aspect_ratio), min(1, 1 / aspect_ratio)
    return round(SCENE_SIZE_PX * width), round(SCENE_SIZE_PX * height)


def _sample_content_size(rng: Generator) -> tuple[int, int]:
    aspect_ratio = rng.choice([1, 4 / 3, 3 / 2, 16 / 9, 3], p=[0.4, 0.35, 0.12, 0.1, 0.03])
    return _get_content_size(aspect_ratio ** rng.choice([1, -1]))


def _blur_scene(scene: LocatorScene, rng: Generator) -> LocatorScene:
    """Defocus by 1.2 to 5% of the width, or blur by motion over 7 to 18% of it."""
    if rng.random() < 0.7:
        image = cv2.GaussianBlur(scene.image, (0, 0), SCENE_SIZE_PX * 0.012 * 4.2 ** rng.random())
    else:
        radius = round(SCENE_SIZE_PX * rng.uniform(0.035, 0.09))
        angle = rng.uniform(0, np.pi)
        offset = np.rint(radius * np.array([np.cos(angle), np.sin(angle)])).astype(int)
        kernel = np.zeros((2 * radius + 1, 2 * radius + 1), np.float32)
        cv2.line(kernel, (radius - offset).tolist(), (radius + offset).tolist(), 1)
        image = cv2.filter2D(scene.image, -1, kernel / kernel.sum())
    return replace(scene, label="blurred", image=np.asarray(image, "f"))
