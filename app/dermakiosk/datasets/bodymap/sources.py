"""Sorts the `--data` directories into labeled wide photos and assets for synthetic scenes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from dermakiosk.datasets.bodymap.annotations import read_labeled_photos
from dermakiosk.datasets.bodymap.assets import CompositeAssets, load_assets
from dermakiosk.datasets.bodymap.labeled_photos import LabeledPhoto
from dermakiosk.datasets.bodymap.scenes import DetectionSample

SCORED_LESION_COUNT = 800


@dataclass(frozen=True)
class BodymapSources:
    labeled_photos: Sequence[LabeledPhoto]
    asset_directories: Sequence[Path]

    def select_photos(self, split: str) -> list[LabeledPhoto]:
        return [photo for photo in self.labeled_photos if photo.split == split]

    def load_assets(
        self, split: str, max_lesion_count: int = SCORED_LESION_COUNT
    ) -> CompositeAssets | None:
        if not self.asset_directories:
            return None
        return load_assets(self.asset_directories, split, max_lesion_count)


def read_sources(directories: Sequence[Path]) -> BodymapSources:
    photos_by_directory = {directory: read_labeled_photos(directory) for directory in directories}
    return BodymapSources(
        [photo for photos in photos_by_directory.values() for photo in photos],
        [directory for directory, photos in photos_by_directory.items() if not photos],
    )


def load_labeled_samples(photos: Sequence[LabeledPhoto]) -> Iterator[DetectionSample]:
    return (photo.load_sample() for photo in tqdm(photos, desc="labeled photos", disable=None))
