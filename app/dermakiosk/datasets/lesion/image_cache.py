"""Training images at a fixed size, memory-mapped so that worker processes share them."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dermakiosk.imaging.types import GrayImage, RgbImage

IMAGE_SIZE_PX, MASK_SIZE_PX = 320, 160
MANIFEST_FILE, IMAGES_FILE, MASKS_FILE = "manifest.json", "images.npy", "masks.npy"


@dataclass(frozen=True, kw_only=True)
class CacheEntry:
    """`aspect_ratio` is the width over the height before the image was resized to a square."""

    source: str
    scene: str
    diagnosis: str | None
    group: str
    split: str
    aspect_ratio: float
    has_mask: bool


@dataclass(frozen=True)
class ImageCache:
    """`images` is (N, 320, 320, 3). `masks` is (N, 160, 160), with 255 inside the lesion."""

    entries: list[CacheEntry]
    images: RgbImage
    masks: GrayImage

    @classmethod
    def load(cls, directory: Path) -> Self:
        return cls(
            [CacheEntry(**entry) for entry in json.loads((directory / MANIFEST_FILE).read_bytes())],
            np.load(directory / IMAGES_FILE, mmap_mode="r"),
            np.load(directory / MASKS_FILE, mmap_mode="r"),
        )

    def get_column(self, name: str) -> NDArray[Any]:
        """Return the `CacheEntry` field `name` of every entry, as an (N,) array."""
        return np.array([getattr(entry, name) for entry in self.entries])


def write_manifest(entries: list[CacheEntry], directory: Path) -> None:
    """Write the manifest, whose presence marks the cache as complete."""
    temporary_path = directory / f"{MANIFEST_FILE}.partial"
    temporary_path.write_text(json.dumps([asdict(entry) for entry in entries]), encoding="utf-8")
    temporary_path.replace(directory / MANIFEST_FILE)
