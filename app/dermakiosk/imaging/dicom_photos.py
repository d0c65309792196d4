"""Extracts the frames of a DICOM file as files that Pillow opens."""

import io
from typing import BinaryIO

import numpy as np
import pydicom
from PIL import Image
from pydicom.encaps import get_frame
from pydicom.pixels.processing import apply_color_lut
from pydicom.pixels.utils import pixel_array
from pydicom.uid import JPEGBaseline8Bit

from dermakiosk.imaging.photo_errors import PhotoError, check_pixel_count

MAX_DICOM_MEGAPIXELS = 26


def count_dicom_frames(file: BinaryIO) -> int:
    return int(pydicom.dcmread(file, stop_before_pixels=True).get("NumberOfFrames") or 1)


def open_dicom_frame(file: BinaryIO, frame_index: int) -> Image.Image:
    """Return a frame, with the file's ICC profile in `info`. A JPEG frame is not yet decoded."""
    header = pydicom.dcmread(file, stop_before_pixels=True)
    if "Rows" not in header:
        raise PhotoError("photo.dicom_without_image", "This DICOM file contains no image.")
    syntax = header.file_meta.TransferSyntaxUID
    file.seek(0)
    image: Image.Image
    if syntax == JPEGBaseline8Bit:
        frame_count = int(header.get("NumberOfFrames") or 1)
        frame = get_frame(
            pydicom.dcmread(file).PixelData, frame_index, number_of_frames=frame_count
        )
        image = Image.open(io.BytesIO(frame), formats=["JPEG"])
    else:
        check_pixel_count(header.Columns, header.Rows, MAX_DICOM_MEGAPIXELS)
        image = _decode_frame(file, header, frame_index)
    if profile := header.get("ICCProfile"):
        image.info["icc_profile"] = profile
    return image


def _decode_frame(file: BinaryIO, header: pydicom.Dataset, frame_index: int) -> Image.Image:
    syntax = header.file_meta.TransferSyntaxUID
    try:
        source = pydicom.dcmread(file) if syntax.is_deflated else file
        pixels = pixel_array(source, index=frame_index)
    except (NotImplementedError, RuntimeError) as error:
        raise PhotoError(
            "photo.unsupported_dicom",
            "This DICOM image cannot be decoded from {syntax}. Export it as a JPEG.",
            syntax=syntax.name,
        ) from error
    bit_count = header.BitsStored
    if header.PhotometricInterpretation == "PALETTE COLOR":
        pixels = apply_color_lut(pixels, header)
        bit_count = 8 * pixels.itemsize
    pixels >>= max(0, bit_count - 8)
    return Image.fromarray(pixels.astype(np.uint8, copy=False))
