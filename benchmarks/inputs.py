"""Synthetic inputs of several sizes. Each `ensure_` function caches its result in build/inputs."""

import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import cv2
import numpy as np
from benchmarks.synthetic_clinic import build_clinic, create_patient
from PIL import Image

from dermakiosk.demo.synthetic_back import render_back
from dermakiosk.demo.synthetic_lesions import (
    SyntheticLesionParameters,
    render_lesion,
    render_lesion_jpeg,
)
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import RgbImage
from dermakiosk.records.schema import get_current_format
from dermakiosk.tables.writer import Sheet, write_csv
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.recording.format import Outline, outline_chunk
from dermakiosk.thermal.recording.recorder import Recorder
from dermakiosk.thermal.simulation.simulator import CAMERA_PROFILES, Scene, Simulation

# Not /tmp, which may be a tmpfs, where fsync costs nothing.
CACHE_DIRECTORY = Path(__file__).resolve().parents[1] / "build/inputs"
SIZES_BY_MEGAPIXELS = {0.3: (640, 480), 12: (4000, 3000), 48: (8000, 6000)}
PHOTO_COUNTS = (1, 100, 10_000)
PATIENT_COUNTS = (2_000, 20_000)
FRAME_COUNTS = (2_250, 22_500)
DISTINCT_PHOTO_COUNT = 100
RECORDING_DURATION_S = 90
SAVE_OPTIONS_BY_SUFFIX = {
    ".jpg": {"quality": 92},
    # Tiled and with a thumbnail, as a phone writes it.
    ".heic": {
        "quality": 40,
        "tile_size": 512,
        "thumbnails": [320],
        "enc_params": {"preset": "ultrafast"},
    },
}
SEED = 900
"""Distinct from the seeds of the demo and the tests."""


@contextmanager
def open_temporary_directory() -> Iterator[Path]:
    """Yield a directory on the cache's filesystem, so that inputs can be hard-linked into it."""
    CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE_DIRECTORY) as directory:
        yield Path(directory)


def ensure_cached(name: str, write_input: Callable[[Path], None]) -> Path:
    """Return the cache entry `name`. If it is missing, `write_input` creates it atomically."""
    if not (path := CACHE_DIRECTORY / name).exists():
        print(f"Creating {name}", file=sys.stderr)
        with open_temporary_directory() as directory:
            write_input(directory / name)
            (directory / name).rename(path)
    return path


def ensure_close_up(megapixels: float, suffix: str = "jpg", is_follow_up: bool = False) -> Path:
    """The follow-up shows the same lesion, 20% wider and rotated by 180 degrees."""

    def write_photo(path: Path) -> None:
        diameter_mm = 9 if is_follow_up else 7.5
        parameters = SyntheticLesionParameters(seed=SEED, diameter_mm=diameter_mm, disorder=0.8)
        _save_photo(np.rot90(render_lesion(parameters), 2 * is_follow_up), megapixels, path)

    visit_name = "follow-up" if is_follow_up else "baseline"
    return ensure_cached(f"close-up-{visit_name}-{megapixels}.{suffix}", write_photo)


def ensure_wide_photo(megapixels: float, is_follow_up: bool = False) -> Path:
    def write_photo(path: Path) -> None:
        _save_photo(read_photo(render_back(is_follow_up, SEED), None).pixels, megapixels, path)

    visit_name = "follow-up" if is_follow_up else "baseline"
    return ensure_cached(f"back-{visit_name}-{megapixels}.jpg", write_photo)


def ensure_photo_directory(photo_count: int) -> Path:
    """Return a directory of 800×600 JPEGs, which repeat after `DISTINCT_PHOTO_COUNT`."""

    def write_photos(directory: Path) -> None:
        directory.mkdir()
        for index in range(photo_count):
            variant = index % DISTINCT_PHOTO_COUNT
            parameters = SyntheticLesionParameters(
                seed=SEED + variant,
                skin_type=1 + variant % 5,
                diameter_mm=4 + variant % 6,
                disorder=variant % 10 / 10,
            )
            (directory / f"{index:05}.jpg").write_bytes(render_lesion_jpeg(parameters))

    return ensure_cached(f"photos-{photo_count}", write_photos)


def ensure_clinic(patient_count: int) -> Path:
    """Return a clinic in the current format, whose latest visits are in the current month."""
    name = f"clinic-{patient_count}-format-{get_current_format()}-{datetime.now(UTC):%Y-%m}"
    return ensure_cached(name, lambda directory: build_clinic(directory, patient_count))


def ensure_patient_table(patient_count: int) -> Path:
    """Return a CSV file of patients whose record numbers are in no synthetic clinic."""

    def write_table(path: Path) -> None:
        random.seed(SEED)
        patients = (create_patient(1_000_000 + index) for index in range(patient_count))
        rows = ((patient.record_number, patient.name, patient.birth_date) for patient in patients)
        with path.open("wb") as file:
            write_csv(file, Sheet("", ("record number", "name", "birth date"), rows))

    return ensure_cached(f"patients-{patient_count}.csv", write_table)


def create_thermal_scene(frame_count: int) -> Scene:
    """A recording's duration is fixed, so `frame_count` sets the camera's frame rate."""
    camera = CAMERA_PROFILES["infiray"]
    layout = replace(camera.layout, frames_per_s=frame_count / RECORDING_DURATION_S)
    return Scene(replace(camera, layout=layout), malignant=True, seed=SEED)


def ensure_recording(frame_count: int) -> Path:
    def write_recording(path: Path) -> None:
        (simulation := Simulation(create_thermal_scene(frame_count))).start_recovery()
        with path.open("wb") as file:
            (recorder := Recorder(simulation.camera(speed=None))).record(file.write)
            with recorder:
                recorder.result()
            file.write(outline_chunk(Outline(OutlineKind.AUTOMATIC, simulation.lesion_mask)))

    return ensure_cached(f"recording-{frame_count}.dkt", write_recording)


def _save_photo(pixels: RgbImage, megapixels: float, path: Path) -> None:
    """Add sensor noise, without which an upscaled image would decode unrealistically fast."""
    resized = cv2.resize(pixels, SIZES_BY_MEGAPIXELS[megapixels], interpolation=cv2.INTER_CUBIC)
    noise = np.random.default_rng(SEED).integers(0, 8, resized.shape, np.uint8)
    options = SAVE_OPTIONS_BY_SUFFIX.get(path.suffix, {})
    Image.fromarray(cv2.add(resized, noise)).save(path, **options)
