"""Reads a photo as upright sRGB pixels, for the kiosk and for training alike."""

import contextlib
import io
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile

from dermakiosk.imaging import jpeg
from dermakiosk.imaging.decoding_limits import check_decoding_memory
from dermakiosk.imaging.frames import check_image_count, list_frame_indices
from dermakiosk.imaging.nclx import convert_nclx_to_srgb, is_hdr
from dermakiosk.imaging.photo_errors import (
    PhotoError,
    build_unsupported_format_error,
    translate_decoding_errors,
)
from dermakiosk.imaging.photo_files import UNSUPPORTED_SUFFIXES
from dermakiosk.imaging.pixel_conversion import convert_to_srgb, is_transposed
from dermakiosk.imaging.types import RgbImage

__all__ = ["FORMATS", "PREVIEW_SIDE_PX", "Photo", "PhotoError", "count_images", "read_photo"]

FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
WORKING_SIDE_PX = 448
"""About twice the networks' input: JPEG's own reduction keeps less detail than area averaging."""
PREVIEW_SIDE_PX = 180
"""Up to this `min_side_px`, a HEIC's embedded thumbnail is read instead of its image."""
_LARGE_PIXEL_COUNT = 16e6
_DICOM_MAGIC, _DICOM_MAGIC_OFFSET = b"DICM", 128
_large_decode_lock = threading.Lock()

pillow_heif.register_heif_opener(depth_images=False, aux_images=False)
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, jpeg.MAX_JPEG_MEGAPIXELS * 10**6)


@dataclass(frozen=True)
class Photo:
    """`width` and `height` are the upright original's, and `pixels` may be a reduced copy.

    `source` and `image_index` let `read_photo` read it again at a higher resolution.
    """

    pixels: RgbImage
    width: int
    height: int
    source: Path | bytes | None = field(default=None, repr=False)
    image_index: int | None = None

    @classmethod
    def from_pixels(cls, pixels: RgbImage) -> "Photo":
        return cls(np.ascontiguousarray(pixels), pixels.shape[1], pixels.shape[0])


def read_photo(
    source: Path | bytes, min_side_px: int | None = WORKING_SIDE_PX, image_index: int | None = None
) -> Photo:
    """Decode a photo. A large one is reduced, but its short side stays at least `min_side_px`.

    `image_index` is below `count_images(source)`; the default is the file's primary image. With
    `min_side_px=None`, only a JPEG that would exceed the memory limit is reduced.
    """
    with translate_decoding_errors(), _open_source(source) as file:
        image = _open_image(file, image_index)
        width, height = image.size
        container_info = _read_container_info(image, file)
        if isinstance(image, JpegImageFile):
            jpeg.configure_jpeg_decoding(image, min_side_px)
        else:
            check_decoding_memory(image, container_info, _get_size(source))
            if min_side_px and min_side_px <= PREVIEW_SIDE_PX:
                image.draft(None, (min_side_px, min_side_px))
        # Parallel workers decode large images in turn, so that their peak memory does not add up.
        is_large = image.width * image.height > _LARGE_PIXEL_COUNT or image.info.get("progressive")
        with _large_decode_lock if is_large else contextlib.nullcontext():
            orientation = _read_orientation(image)
            pixels = _decode(image, file, min_side_px, orientation, container_info)
        if is_transposed(orientation):
            width, height = height, width
        return Photo(pixels, width, height, source, image_index)


def count_images(source: Path | bytes) -> int:
    """Return the number of photos in a file, without thumbnails, depth maps and gain maps."""
    with translate_decoding_errors(), _open_source(source) as file:
        if not _is_dicom(file):
            return len(list_frame_indices(Image.open(file, formats=FORMATS)))
        from dermakiosk.imaging.dicom_photos import count_dicom_frames  # pydicom imports slowly.

        check_image_count(frame_count := count_dicom_frames(file))
        return frame_count


def _open_source(source: Path | bytes) -> BinaryIO:
    if not _get_size(source):
        raise PhotoError("photo.empty", "The file is empty. Copy it again.")
    if isinstance(source, Path) and source.suffix.lower() in UNSUPPORTED_SUFFIXES:
        raise build_unsupported_format_error()
    return io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")


def _get_size(source: Path | bytes) -> int:
    return len(source) if isinstance(source, bytes) else source.stat().st_size


def _is_dicom(file: BinaryIO) -> bool:
    header = file.read(_DICOM_MAGIC_OFFSET + len(_DICOM_MAGIC))
    file.seek(0)
    return header[_DICOM_MAGIC_OFFSET:] == _DICOM_MAGIC


def _open_image(file: BinaryIO, image_index: int | None) -> Image.Image:
    if _is_dicom(file):
        from dermakiosk.imaging.dicom_photos import open_dicom_frame  # pydicom imports slowly.

        return open_dicom_frame(file, image_index or 0)
    image = Image.open(file, formats=FORMATS)
    if image_index is not None or image.format == "TIFF":  # A TIFF can start with a thumbnail.
        image.seek(list_frame_indices(image)[image_index or 0])
    return image


def _read_orientation(image: Image.Image) -> int:
    """Return the Exif orientation that remains to be applied, or 1 if the block is unreadable."""
    if image.format == "TIFF":  # Pillow applies a TIFF's own.
        return 1
    if image.format == "PNG":  # Its Exif block can follow the pixels. Their errors must propagate.
        image.load()
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, OSError):
        return 1


def _decode(
    image: Image.Image,
    file: BinaryIO,
    min_side_px: int | None,
    orientation: int,
    container_info: Mapping[str, Any],
) -> RgbImage:
    icc_profile, nclx = image.info.get("icc_profile"), container_info.get("nclx_profile")
    if nclx and is_hdr(nclx):
        icc_profile = None  # Little CMS does not apply HDR transfer functions.
    image = _load_pixels(image, file, min_side_px)
    reduction_factor = max(1, min(image.size) // (2 * min_side_px)) if min_side_px else 1
    pixels = convert_to_srgb(image, reduction_factor, orientation, icc_profile)
    image.close()
    if nclx and not icc_profile:
        convert_nclx_to_srgb(pixels, nclx)
    return pixels


def _read_container_info(image: Image.Image, file: BinaryIO) -> Mapping[str, Any]:
    if (
        image.format == "AVIF"
    ):  # Pillow does not report the nclx tags. libheif parses the container.
        with contextlib.suppress(ValueError):
            file.seek(0)
            return dict(pillow_heif.open_heif(file).info)
    return {str(key): value for key, value in image.info.items()}


def _load_pixels(image: Image.Image, file: BinaryIO, min_side_px: int | None) -> Image.Image:
    if image.format == "WEBP" and not getattr(image, "is_animated", False):
        return _decode_still_webp(file)
    try:
        image.load()
    except OSError:
        file.seek(0)
        is_jpeg = isinstance(image, JpegImageFile) and image.tell() == 0
        if is_jpeg and (recovered := jpeg.recover_unterminated_jpeg(file.read(), min_side_px)):
            return recovered
        raise
    return image


def _decode_still_webp(file: BinaryIO) -> Image.Image:
    """OpenCV needs one buffer of the image's size, where Pillow's decoder needs four."""
    file.seek(0)
    pixels = cv2.imdecode(np.frombuffer(file.read(), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ValueError("OpenCV cannot decode the WebP data")
    for row in pixels:
        row[:, :3] = row[:, 2::-1]
    return Image.fromarray(pixels)
