from collections import Counter

import numpy as np
import pytest
from PIL import Image

from dermakiosk.datasets.lesion.cache_builder import DUPLICATE_SPLIT, build_image_cache
from dermakiosk.datasets.lesion.locator_scenes import LocatorSceneGenerator
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.lesion.diagnoses import LOCATOR_SCENES

Y, X = np.mgrid[:300, :400]
IS_LESION = np.hypot(X - 200, Y - 150) < 40


def create_pixels(seed):
    texture = np.kron(np.random.default_rng(seed).uniform(0.8, 1, (30, 40)), np.ones((10, 10)))
    return ((texture - 0.5 * IS_LESION)[..., None] * (230, 180, 150)).astype(np.uint8)


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cache")
    Image.fromarray(IS_LESION).save(directory / "mask.png")
    rows = [
        (create_pixels(0), "dermoscopy", "test", False),
        (create_pixels(0)[:, 50:350] // 2, "dermoscopy", "train", False),
        (create_pixels(1), "dermoscopy", "train", True),
        (create_pixels(2), "photo", "train", True),
        (np.pad(create_pixels(3), ((100, 100), (0, 0), (0, 0))), "photo", "train", False),
        (create_pixels(4)[..., ::-1], "not_skin", "train", False),
    ]
    samples = []
    for index, (pixels, scene, split, has_mask) in enumerate(rows):
        Image.fromarray(pixels).save(directory / f"{index}.png")
        sample = LesionSample(
            name=str(index),
            source=scene,
            scene=scene,
            photo_path=directory / f"{index}.png",
            mask_path=directory / "mask.png" if has_mask else None,
            group=str(index),
            split=split,
        )
        samples.append(sample)
    return build_image_cache(samples, directory)


def test_cropped_and_darkened_copy_of_a_test_image_leaves_the_training_split(cache):
    assert cache.get_column("split").tolist() == ["test", DUPLICATE_SPLIT, *["train"] * 4]


def test_letterboxing_is_trimmed(cache):
    assert cache.entries[4].aspect_ratio == pytest.approx(4 / 3, abs=0.02)


def test_generated_scenes_cover_every_label_with_aligned_masks(cache):
    generator, rng = LocatorSceneGenerator(cache), np.random.default_rng(0)
    scenes = [generator.sample_scene(rng) for _ in range(120)]
    assert set(Counter(scene.label for scene in scenes)) == set(LOCATOR_SCENES)
    for scene in scenes:
        if scene.label == "photo" and scene.mask is not None:
            assert scene.image[scene.mask > 0.9].mean() < 0.8 * scene.image[scene.mask < 0.1].mean()
