"""The steps of a thermal test, from its photo to the capture that is saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from dermakiosk.domain.capture import NewCapture
from dermakiosk.domain.thermal_capture import ThermalTest
from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.inference.bundles import ModelError
from dermakiosk.lesion.advice import advise
from dermakiosk.lesion.answers import Answers
from dermakiosk.presentation.thermal_findings import format_thermal_summary
from dermakiosk.records.blob_store import Attachment
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.analysis import analyze
from dermakiosk.thermal.classifier import load_thermal_model
from dermakiosk.thermal.findings import NoVerdictReason
from dermakiosk.thermal.outlines import find_lesion_outline
from dermakiosk.thermal.recording.aggregation import Recovery
from dermakiosk.thermal.recording.format import Outline, outline_chunk
from dermakiosk.thermal.recording.recorder import create_no_frames_error
from dermakiosk.thermal.registration.alignment import (
    AlignmentError,
    ThermalAlignment,
    track_lesion_mask,
)


@dataclass(frozen=True, kw_only=True)
class OutlinedPhoto:
    """`corrected_outline` starts as the network's, which is empty if it found no lesion."""

    data: bytes
    pixels: RgbImage
    automatic_outline: Polygon
    corrected_outline: Polygon


@dataclass(frozen=True)
class AlignedLesion:
    """`mask` is the corrected outline in the thermal image `celsius`."""

    alignment: ThermalAlignment
    celsius: FloatArray
    mask: Mask


@dataclass(frozen=True)
class CompletedThermalTest:
    """`model_error` is why the installed classifier could not be loaded."""

    test: ThermalTest
    model_error: ModelError | None


def outline_photo(data: bytes, segment_lesion: Callable[[RgbImage], Mask]) -> OutlinedPhoto:
    pixels = read_photo(data).pixels
    try:
        outline = find_lesion_outline(pixels, segment_lesion)
    except ModelError:  # The clinician can still draw the outline.
        outline = ()
    return OutlinedPhoto(
        data=data, pixels=pixels, automatic_outline=outline, corrected_outline=outline
    )


def complete_thermal_test(
    photo: OutlinedPhoto,
    lesion: AlignedLesion,
    recovery: Recovery,
    recording: Attachment,
    models_directory: Path | None,
) -> CompletedThermalTest:
    """Analyze `recovery`, and append the outlines to `recording`.

    A corrupt model withholds only the verdict. After an AlignmentError, align again on
    `recovery.celsius[-1]` and repeat the call.
    """
    if not recovery.celsius:
        raise create_no_frames_error()
    masks = {OutlineKind.CORRECTED: lesion.mask}
    with suppress(AlignmentError):  # The network's outline may be empty, or outside the image.
        masks[OutlineKind.AUTOMATIC] = lesion.alignment.carry(photo.automatic_outline)
    if (last_image := recovery.celsius[-1]) is not lesion.celsius:
        for kind, mask in masks.items():
            masks[kind] = track_lesion_mask(mask, lesion.celsius, last_image)
    model, model_error = None, None
    try:
        model = load_thermal_model(models_directory)
    except ModelError as error:
        model_error = error
    findings = analyze(recovery, masks[OutlineKind.CORRECTED], model)
    if model_error:
        findings = replace(findings, no_verdict_reason=NoVerdictReason.DAMAGED_MODEL)
    recording.write(b"".join(outline_chunk(Outline(kind, mask)) for kind, mask in masks.items()))
    outlines = {
        OutlineKind.AUTOMATIC: photo.automatic_outline,
        OutlineKind.CORRECTED: photo.corrected_outline,
    }
    test = ThermalTest(photo=photo.data, outlines=outlines, recording=recording, findings=findings)
    return CompletedThermalTest(test, model_error)


def create_thermal_capture(test: ThermalTest, answers: Answers) -> NewCapture:
    """Return the capture to save, with the English summary that workbooks print."""
    summary = format_thermal_summary(test.findings, advise((), answers).cautions)
    return test.build_capture(answers, summary)
