"""The errors of reading a photo."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, UnidentifiedImageError

from dermakiosk.errors import KioskError


class PhotoError(KioskError):
    """The file cannot be used as a photo."""


def build_unsupported_format_error() -> PhotoError:
    return PhotoError(
        "photo.unsupported_format",
        "This is not a JPEG, PNG, WebP, BMP, TIFF, HEIC, AVIF or DICOM photo, or its header is "
        "corrupt. Save it as a JPEG.",
    )


def check_pixel_count(width: int, height: int, max_megapixels: float) -> None:
    if (megapixels := width * height / 1e6) > max_megapixels:
        raise PhotoError(
            "photo.too_large",
            "The photo is too large: {megapixels} megapixels, and the limit is {limit}. "
            "Save it at a smaller size.",
            megapixels=round(megapixels, 1),
            limit=int(max_megapixels),
        )


@contextmanager
def translate_decoding_errors() -> Iterator[None]:
    """Raise `PhotoError` for whatever a decoder or the file system raises."""
    try:
        yield
    except PhotoError:
        raise
    except UnidentifiedImageError as error:
        raise build_unsupported_format_error() from error
    except (MemoryError, Image.DecompressionBombError) as error:
        raise PhotoError(
            "photo.out_of_memory",
            "There is not enough memory to decode the photo. Save it at a smaller size.",
        ) from error
    except Exception as error:  # Decoders raise nearly every built-in type on malformed input.
        if isinstance(error, OSError) and error.strerror:
            raise PhotoError(
                "photo.unreadable", "The file cannot be read: {reason}.", reason=error.strerror
            ) from error
        raise PhotoError(
            "photo.corrupt", "The photo is cut off or damaged. Copy it again."
        ) from error
