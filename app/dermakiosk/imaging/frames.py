"""Distinguishes a file's images from its thumbnails, masks, depth maps and gain maps."""

import re

from PIL import Image
from PIL.MpoImagePlugin import MpoImageFile
from PIL.TiffImagePlugin import TiffImageFile

from dermakiosk.imaging.photo_errors import PhotoError, build_unsupported_format_error

MAX_IMAGE_COUNT = 100
_NEW_SUBFILE_TYPE, _SUBFILE_TYPE, _MP_ENTRIES = 254, 255, 0xB002
_REDUCED_OR_MASK_OR_DEPTH = 0b1101
_RAW_TAGS = frozenset({50706, 0xC640})  # DNGVersion and Canon's CR2Slice.
_AUXILIARY_METADATA = re.compile(rb"gain_?map|hdrgm|iso:ts:21496|depth|matte", re.IGNORECASE)


def list_frame_indices(image: Image.Image) -> list[int]:
    """Return the indices for `image.seek` that are photos. `image` may be left at any frame."""
    frame_count = getattr(image, "n_frames", 1)
    check_image_count(frame_count)
    if isinstance(image, TiffImageFile):
        indices = [index for index in range(frame_count) if _is_tiff_photo(image, index)]
        if not indices:  # A raw file, in which Pillow sees only the preview.
            raise build_unsupported_format_error()
        return indices
    if isinstance(image, MpoImageFile):
        return [0, *(index for index in range(1, frame_count) if _is_mpo_photo(image, index))]
    return list(range(frame_count))  # libheif lists top-level images only.


def check_image_count(image_count: int) -> None:
    if image_count > MAX_IMAGE_COUNT:
        raise PhotoError(
            "photo.too_many_images",
            "The file has {count} images, and the limit is {limit}. Save the photo by itself.",
            count=image_count,
            limit=MAX_IMAGE_COUNT,
        )


def _is_tiff_photo(image: TiffImageFile, index: int) -> bool:
    image.seek(index)
    tags = image.tag_v2
    is_auxiliary = tags.get(_NEW_SUBFILE_TYPE, 0) & _REDUCED_OR_MASK_OR_DEPTH
    return not (is_auxiliary or tags.get(_SUBFILE_TYPE) == 2 or _RAW_TAGS & tags.keys())


def _is_mpo_photo(image: MpoImageFile, index: int) -> bool:
    if "Thumbnail" in (image.mpinfo or {})[_MP_ENTRIES][index]["Attribute"]["MPType"]:
        return False
    try:
        image.seek(index)
    except (OSError, SyntaxError, ValueError, EOFError):
        return False  # Editors drop the appended images and keep their index.
    metadata = b"".join(content for _, content in image.applist)
    return image.mode != "L" and not _AUXILIARY_METADATA.search(metadata)
