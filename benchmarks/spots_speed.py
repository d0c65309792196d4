"""Time and memory of mapping synthetic photos that are all skin, which is the slowest case."""

import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from benchmarks.measurement import get_peak_mb, get_resident_mb, run_in_new_process
from benchmarks.spots_baselines import detect_blobs
from PIL import Image

from dermakiosk.bodymap import Mapper, read_wide
from dermakiosk.bodymap.detection.tiling import decode_boxes, run_tiled
from dermakiosk.imaging.photos import read_photo

SIZES_BY_MEGAPIXELS = {1: (1152, 864), 3: (2000, 1500), 12: (4000, 3000), 48: (8000, 6000)}
FIND_JOB = "Read and find spots"
COMPARE_JOB = "The same for two photos, and compare"
TILES_JOB = "Baseline: the same network on full-size tiles, as in the thesis"
BLOBS_JOB = "Baseline: the blob detector at full size"


def write_skin_photo(path: Path, size: tuple[int, int]) -> None:
    rng = np.random.default_rng(0)
    pixels = np.full((1500, 2000, 3), (205, 160, 135), np.uint8)
    for x, y, radius in rng.integers((0, 0, 3), (2000, 1500, 12), (100, 3)).tolist():
        cv2.circle(pixels, (x, y), radius, (125, 80, 60), cv2.FILLED)
    pixels = cv2.resize(cv2.GaussianBlur(pixels, (0, 0), 1.5), size)
    noise = rng.integers(0, 10, pixels.shape[:2], np.uint8)
    Image.fromarray(pixels + noise[..., None]).save(path, quality=92)


def measure_job(job: str, path: Path) -> tuple[float, float]:
    """Return the seconds, and the peak megabytes above those of the loaded program."""
    mapper = Mapper.load()
    start_mb, start_s = get_resident_mb(), time.perf_counter()
    if job == TILES_JOB:
        decode_boxes(run_tiled(mapper.network, read_photo(path, None).pixels), 0.4)
    elif job == BLOBS_JOB:
        detect_blobs(read_photo(path, None).pixels)
    else:
        spots = mapper.find(photo := read_wide(path))
        if job == COMPARE_JOB:
            mapper.compare(photo, spots, baseline := read_wide(path), mapper.find(baseline))
    return time.perf_counter() - start_s, get_peak_mb() - start_mb


def main() -> None:
    print("| Job | Megapixels | Seconds | More memory, MB | Times ours |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as directory:
        for megapixels, size in SIZES_BY_MEGAPIXELS.items():
            write_skin_photo(path := Path(directory, f"{megapixels}.jpg"), size)
            jobs = (
                (FIND_JOB, COMPARE_JOB, TILES_JOB, BLOBS_JOB) if megapixels == 12 else (FIND_JOB,)
            )
            durations_s = []
            for job in jobs:
                duration_s, memory_mb = run_in_new_process(measure_job, job, path)
                durations_s.append(duration_s)
                ratio = duration_s / durations_s[0]
                print(
                    f"| {job} | {megapixels} | {duration_s:.2f} | {memory_mb:.0f} | {ratio:.1f} |"
                )


if __name__ == "__main__":
    main()
