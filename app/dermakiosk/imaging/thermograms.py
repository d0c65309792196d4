"""Reads temperatures from FLIR files, 16-bit and floating-point images, and text matrices."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageSequence

from dermakiosk.imaging.flir import FFF_MAGIC, decode_flir_jpeg, iterate_flir_sequence
from dermakiosk.imaging.temperature_matrices import iterate_matrix_frames
from dermakiosk.imaging.thermogram_errors import PaletteError, ThermogramError
from dermakiosk.imaging.types import FloatArray

ZERO_CELSIUS_K = 273.15
MAX_FILE_MEGABYTES = 256
MAX_MEGAPIXELS = 64
TEXT_SUFFIXES = frozenset({".txt", ".csv", ".tsv", ".dat", ".asc"})
IMAGE_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".tif", ".tiff"})
UNSUPPORTED_FORMATS_BY_SUFFIX = {
    ".csq": "FLIR CSQ",
    ".ats": "FLIR ATS",
    ".irg": "InfiRay IRG",
    ".is2": "Fluke IS2",
    ".bmt": "Testo BMT",
    ".ravi": "Optris RAVI",
}
_PILLOW_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF")


def read_thermogram(path: Path, encoding: str = "utf-8") -> dict[int, FloatArray]:
    """Return (height, width) float32 frames in °C, by ascending frame index, starting at 0.

    The indices have gaps where a text file's frame numbers do. `encoding` applies to text.
    """
    frames: dict[int, FloatArray] = {}
    for index, celsius in _iterate_frames(path, encoding):
        if frames and celsius.shape != frames[0].shape:
            raise ThermogramError(
                "thermogram.frame_size_mismatch",
                "Frame {frame_number} is {shape[1]}×{shape[0]} pixels, and the first frame is "
                "{first_shape[1]}×{first_shape[0]}. The file may be truncated.",
                frame_number=len(frames) + 1,
                shape=celsius.shape,
                first_shape=frames[0].shape,
            )
        _validate_pixel_count((len(frames) + 1) * celsius.size)
        _validate_celsius(celsius, len(frames) + 1)
        frames[index] = celsius.astype(np.float32, copy=False)
    return frames


def validate_file_size(path: Path) -> None:
    if not (byte_count := path.stat().st_size):
        raise ThermogramError("thermogram.empty", "The file is empty. Copy it again.")
    if byte_count > MAX_FILE_MEGABYTES * 1e6:
        raise ThermogramError(
            "thermogram.file_too_large",
            "The file has {megabytes:.0f} MB, which is larger than the limit of {limit} MB.",
            megabytes=byte_count / 1e6,
            limit=MAX_FILE_MEGABYTES,
        )


def is_plausible_celsius(celsius: FloatArray) -> bool:
    """Return False for sensor counts, kelvin, skin in °F and stretched gray levels."""
    median = np.median(celsius[..., ::4, ::4])
    return bool(-20 < median < 60 and celsius.min() > -100)


def _iterate_frames(path: Path, encoding: str) -> Iterator[tuple[int, FloatArray]]:
    validate_file_size(path)
    if (suffix := path.suffix.lower()) in TEXT_SUFFIXES:
        return iterate_matrix_frames(path, encoding)
    if format_name := UNSUPPORTED_FORMATS_BY_SUFFIX.get(suffix):
        raise ThermogramError(
            "thermogram.unsupported_format",
            "{format_name} files are not read. Export the temperatures from the camera maker's "
            "software as CSV in °C, or as a floating-point TIFF.",
            format_name=format_name,
        )
    content = path.read_bytes()
    is_flir_sequence = content.startswith(FFF_MAGIC)
    return enumerate(iterate_flir_sequence(content) if is_flir_sequence else _decode_image(content))


def _decode_image(content: bytes) -> Iterator[FloatArray]:
    try:
        with Image.open(io.BytesIO(content), formats=_PILLOW_FORMATS) as image:
            if image.format in ("JPEG", "MPO") and b"FLIR\0" in content:
                yield decode_flir_jpeg(content)
                return
            if not image.mode.startswith(("I", "F")):
                raise PaletteError(
                    "thermogram.palette_image",
                    "This {format} is a palette image, or holds temperatures in a format that is "
                    "not read. Radiometric JPEGs are read only in FLIR's format, and not in those "
                    "of InfiRay, Topdon, Hikmicro or DJI. Export a 16-bit or floating-point TIFF, "
                    "or a CSV matrix in °C.",
                    format=image.format,
                )
            _validate_pixel_count(image.width * image.height * getattr(image, "n_frames", 1))
            for values in map(np.array, ImageSequence.Iterator(image)):
                is_celsius = values.dtype.kind == "f"
                yield values if is_celsius else values / np.float32(100) - ZERO_CELSIUS_K
    except (OSError, SyntaxError, ValueError, EOFError, TypeError) as error:
        raise ThermogramError(
            "thermogram.unreadable",
            "The file is not a FLIR JPEG, FFF or SEQ file, a TIFF or a PNG, or it is corrupt.",
        ) from error


def _validate_pixel_count(pixel_count: int) -> None:
    if pixel_count > MAX_MEGAPIXELS * 1e6:
        raise ThermogramError(
            "thermogram.too_many_pixels",
            "The frames have more than {limit} megapixels in total. Export fewer frames.",
            limit=MAX_MEGAPIXELS,
        )


def _validate_celsius(celsius: FloatArray, frame_number: int) -> None:
    if not np.isfinite(celsius).all():
        raise ThermogramError(
            "thermogram.not_finite",
            "Temperatures are missing: frame {frame_number} holds NaN or infinity.",
            frame_number=frame_number,
        )
    if not is_plausible_celsius(celsius):
        raise ThermogramError(
            "thermogram.implausible",
            "The values of frame {frame_number} (minimum {minimum:.1f}, median {median:.1f}) are "
            "not temperatures of skin or a room. Save text and floating-point images in °C, and "
            "16-bit images in hundredths of a kelvin.",
            frame_number=frame_number,
            minimum=float(celsius.min()),
            median=float(np.median(celsius)),
        )
