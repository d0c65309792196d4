"""How a thermal test is stored as a capture."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dermakiosk.domain.capture import Capture, CaptureFindings, CaptureKind, ChunkedFile, NewCapture
from dermakiosk.domain.ids import generate_id
from dermakiosk.imaging.geometry import Polygon
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.findings import ThermalFindings

RECORDING_FILE_NAME = "recording.dkt"
FINDINGS_FILE_NAME = "findings.json"


@dataclass(frozen=True, kw_only=True)
class ThermalTest:
    """`outlines` are on the photo. The recording holds them in thermal pixels."""

    photo: bytes = field(repr=False)
    outlines: Mapping[OutlineKind, Polygon]
    recording: ChunkedFile
    findings: ThermalFindings
    id: str = field(default_factory=generate_id)

    def build_capture(self, answers: Answers, summary: dict[str, str]) -> NewCapture:
        """A "Refer" becomes an assessment, like a photo's. No other verdict affects the advice."""
        verdict, assessments = self.findings.verdict, []
        if verdict and verdict.refer:
            assessments.append(
                Assessment(
                    method=AssessmentMethod.DEFAULT,
                    model_checksum=verdict.model_checksum,
                    refer=True,
                )
            )
        return NewCapture(
            id=self.id,
            kind=CaptureKind.THERMAL,
            photo=self.photo,
            answers=answers,
            assessments=tuple(assessments),
            findings=CaptureFindings(summary, {"outlines": dict(self.outlines)}),
            attachments={
                RECORDING_FILE_NAME: self.recording,
                FINDINGS_FILE_NAME: self.findings.to_json().encode(),
            },
        )


def get_corrected_outline(capture: Capture) -> Polygon:
    """Return the outline that the clinician accepted on the photo."""
    points = capture.findings.data["outlines"][OutlineKind.CORRECTED] if capture.findings else ()
    return tuple((x, y) for x, y in points)
