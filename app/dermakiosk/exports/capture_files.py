"""Writes captures' original files and results for the full export."""

import io
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import chain
from pathlib import Path

import msgspec

from dermakiosk.domain.capture import PHOTO_FILE_NAME, Capture
from dermakiosk.records.blob_store import BlobStore
from dermakiosk.records.errors import CorruptDataError
from dermakiosk.records.repositories.captures import list_blob_ids, list_previous_values
from dermakiosk.records.repositories.exports import list_revised_capture_ids
from dermakiosk.records.store import Db

_BUFFER_BYTES = 8192
_JPEG_SIGNATURE = b"\xff\xd8\xff"
_DICOM_SIGNATURE, _DICOM_SIGNATURE_OFFSET = b"DICM", 128


class CaptureFileWriter:
    """Writes into one subdirectory of `directory` for each day."""

    def __init__(self, db: Db, blobs: BlobStore, directory: Path) -> None:
        self._db = db
        self._blobs = blobs
        self._directory = directory
        self._day_directories: dict[date, str] = {}
        self._parent_directory = str(directory.parent)
        self._revised_capture_ids = list_revised_capture_ids(db)
        self.capture_count = self.corrupt_file_count = 0

    def write_capture(self, capture: Capture, day: date) -> list[str]:
        """Return the paths of the intact files, relative to the parent of `directory`."""
        if not (day_directory := self._day_directories.get(day)):
            day_directory = self._day_directories[day] = f"{self._directory.name}/{day}"
            (self._directory / str(day)).mkdir(parents=True)
        stem = f"{day_directory}/{capture.id}"
        fields = vars(capture) | {"taken_at": str(capture.taken_at)}
        if capture.id in self._revised_capture_ids:
            fields["previous_values"] = list_previous_values(self._db, capture.id)
        self._write_file(f"{stem}.json", [msgspec.json.encode(fields)])
        relative_paths = []
        for name in capture.files:
            chunks = map(self._blobs.read, list_blob_ids(self._db, capture.id, name))
            with suppress(CorruptDataError):
                first_chunk = next(chunks)
                if name == PHOTO_FILE_NAME:
                    relative_path = f"{stem}.{_detect_photo_suffix(first_chunk)}"
                else:
                    relative_path = f"{stem}-{Path(name).name}"
                self._write_file(relative_path, chain([first_chunk], chunks))
                relative_paths.append(relative_path)
        self.capture_count += 1
        self.corrupt_file_count += len(capture.files) - len(relative_paths)
        return relative_paths

    def _write_file(self, relative_path: str, chunks: Iterable[bytes]) -> None:
        # A `Path` for each file would take a sixth of the export's time.
        path = f"{self._parent_directory}/{relative_path}"
        try:
            with open(path, "wb", buffering=_BUFFER_BYTES) as file:  # noqa: PTH123
                file.writelines(chunks)
        except CorruptDataError:
            Path(path).unlink()
            raise


def _detect_photo_suffix(photo: bytes) -> str:
    if photo.startswith(_JPEG_SIGNATURE):
        return "jpg"
    if photo.startswith(_DICOM_SIGNATURE, _DICOM_SIGNATURE_OFFSET):
        return "dcm"
    from PIL import Image

    from dermakiosk.imaging.photos import FORMATS  # Imports OpenCV, and registers HEIF.

    try:
        image_format = str(Image.open(io.BytesIO(photo), formats=FORMATS).format)
    except OSError:
        return "bin"
    return "heic" if image_format == "HEIF" else image_format.lower()
