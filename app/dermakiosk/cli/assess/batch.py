"""Assesses a list of photo files in parallel."""

import argparse
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image

from dermakiosk.cli.assess.output import ImageResult
from dermakiosk.cli.litert_log import suppress_litert_banner
from dermakiosk.cli.terminal import print_message
from dermakiosk.errors import KioskError
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.photos import Photo, PhotoError, count_images, read_photo
from dermakiosk.inference.litert import get_cpu_count
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.answers_reader import get_photo_key, read_answers
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.parallel import map_ordered


class AssessmentBatch:
    """The constructor validates the options, so that no output precedes a usage error."""

    def __init__(self, arguments: argparse.Namespace, paths: Sequence[Path]) -> None:
        self.has_errors = False
        self._paths, self._method = paths, AssessmentMethod(arguments.method)
        self._kind = None if arguments.kind == "auto" else ImageKind(arguments.kind)
        self._answers: dict[str, Answers] = {}
        if arguments.answers_path:
            self._answers = read_answers(arguments.answers_path, arguments.encoding, _warn)
            _reject_shared_rows(paths, self._answers)
            _warn_of_unmatched_rows(paths, self._answers)
        mask_directory = arguments.mask_directory
        self._mask_paths = _assign_mask_paths(paths, mask_directory) if mask_directory else {}
        worker_count = min(get_cpu_count(), len(paths))
        thread_count = get_cpu_count() // worker_count
        # A network runs one input at a time, so each worker thread takes its own assessor.
        self._assessors = [
            Assessor(arguments.models_directory, thread_count) for _ in range(worker_count)
        ]
        self._worker_state = threading.local()
        with suppress_litert_banner():
            self._assessors[-1].load_locator()

    def iterate_results(self) -> Iterator[ImageResult]:
        """Yield the results in the order of the paths."""
        for results in map_ordered(self._assess_file, self._paths, len(self._assessors)):
            self.has_errors |= any(result.error for result in results)
            yield from results

    def _assess_file(self, path: Path) -> list[ImageResult]:
        answers = self._answers.get(get_photo_key(path.name), Answers())
        result = ImageResult(path=path, method=self._method, answers=answers)
        try:
            image_count = count_images(path)
        except PhotoError as error:
            return [replace(result, error=str(error))]
        numbers = range(1, image_count + 1) if image_count > 1 else [None]
        return [self._assess_image(replace(result, image_number=number)) for number in numbers]

    def _assess_image(self, result: ImageResult) -> ImageResult:
        number = result.image_number
        try:
            photo = read_photo(result.path, image_index=number and number - 1)
            assessment = self._assess_photo(photo, result.answers)
            if self._mask_paths and assessment.kind:
                mask_path = self._mask_paths[result.path]
                suffix = f".image-{number}.png" if number else ".png"
                _write_mask(assessment, photo, mask_path.with_suffix(suffix))
        except PhotoError as error:
            return replace(result, error=str(error))
        except MemoryError:
            return replace(result, error="There is not enough memory to assess the photo.")
        return replace(result, assessment=assessment)

    def _assess_photo(self, photo: Photo, answers: Answers) -> Assessment:
        if not hasattr(self._worker_state, "assessor"):
            self._worker_state.assessor = self._assessors.pop()
        assessor: Assessor = self._worker_state.assessor
        if self._method is AssessmentMethod.HASCC:
            return assessor.assess_with_hascc(photo, kind=self._kind)
        return assessor.assess(photo, answers, self._kind)


def _warn(message: str) -> None:
    print_message(f"dermakiosk: {message}")


def _reject_shared_rows(paths: Sequence[Path], answers: dict[str, Answers]) -> None:
    """Cameras reuse file names, so the same name in another directory may be another patient."""
    first_paths: dict[str, Path] = {}
    for path in paths:
        key = get_photo_key(path.name)
        if (
            key in answers
            and (first_path := first_paths.setdefault(key, path)).parent != path.parent
        ):
            raise KioskError(
                "assess.ambiguous_answers",
                "One row of answers matches both {first} and {second}. Assess one directory at a "
                "time, or rename a photo.",
                first=first_path,
                second=path,
            )


def _warn_of_unmatched_rows(paths: Sequence[Path], answers: dict[str, Answers]) -> None:
    if missing := [path.name for path in paths if get_photo_key(path.name) not in answers]:
        _warn(
            f"the table has no row for {len(missing)} of {len(paths)} photos, such as "
            f"{missing[0]}. They are assessed without answers."
        )
    if unused := sorted(answers.keys() - {get_photo_key(path.name) for path in paths}):
        _warn(f"{len(unused)} of {len(answers)} rows match no photo, such as {unused[0]}.")


def _assign_mask_paths(paths: Sequence[Path], directory: Path) -> dict[Path, Path]:
    """Map each photo to `<stem>.png`. A repeated stem gets `<stem>-2.png` and so on."""
    if directory.resolve() in {path.resolve().parent for path in paths}:
        raise KioskError(
            "assess.unsafe_mask_directory",
            "Masks in {directory} could overwrite the photos. Choose another directory.",
            directory=directory,
        )
    existing_keys = {get_photo_key(path.name) for path in paths}
    key_counts: Counter[str] = Counter()
    mask_paths = {}
    for path in dict.fromkeys(paths):
        key, stem = get_photo_key(path.name), path.stem
        key_counts[key] += 1
        if key_counts[key] > 1:
            while f"{key}-{key_counts[key]}" in existing_keys:
                key_counts[key] += 1
            stem = f"{stem}-{key_counts[key]}"
            _warn(f"the mask of {path} is named {stem}.png.")
        mask_paths[path] = directory / f"{stem}.png"
    directory.mkdir(parents=True, exist_ok=True)
    return mask_paths


def _write_mask(assessment: Assessment, photo: Photo, path: Path) -> None:
    mask = polygon_to_mask(assessment.outline, photo.width, photo.height).view("uint8")
    mask *= 255
    Image.fromarray(mask).save(path, compress_level=1)
