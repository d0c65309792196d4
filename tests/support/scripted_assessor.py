"""A fake `Assessor` that runs no network."""

from dataclasses import replace

from dermakiosk.lesion.assessment import (
    Assessment,
    AssessmentMethod,
    Priority,
    ReferralReason,
    RetakeReason,
    Shape,
)
from dermakiosk.lesion.classes import CLASSES, ImageKind
from dermakiosk.metrics import Estimate

NO_REFERRAL_FIELDS = {"risk_score": 0.02, "risk_threshold": 0.1, "high_priority_threshold": 0.6}
REFERRAL_FIELDS = NO_REFERRAL_FIELDS | {
    "risk_score": 0.35,
    "priority": Priority.ROUTINE,
    "referral_reason": ReferralReason.MELANOMA,
}
BLURRED = {"retake": RetakeReason.BLURRED, "refer": None, "probabilities": None, "kind": None}
"""A `script` entry for a rejected photo."""


class ScriptedAssessor:
    """Returns "Refer". Each entry of `script` overrides fields of one result, in order."""

    def __init__(self):
        self.script = []

    def warm_up(self):
        pass

    def release_hascc(self):
        pass

    def assess(self, photo, answers=None, kind=None, point=None):
        return self.analyze_photo(photo, kind, point)

    def analyze_photo(self, photo, kind=None, point=None):
        """The finished assessment stands in for the analysis."""
        overrides = self.script.pop(0) if self.script else {}
        assessment = _create_assessment(AssessmentMethod.DEFAULT, kind)
        fields = REFERRAL_FIELDS if overrides.get("refer", True) else NO_REFERRAL_FIELDS
        return replace(assessment, selected_point=point, **fields | overrides)

    def apply_answers(self, analysis, answers):
        return analysis

    def assess_with_hascc(self, photo, parameters, kind=None):
        return replace(_create_assessment(AssessmentMethod.HASCC, kind), refer=None)

    def segment_lesion(self, pixels):
        return pixels[..., 0] < 120

    def get_test_metrics(self, method, kind):
        return {"sensitivity": Estimate(0.5, 0.25, 0.75)}


def _create_assessment(method, kind):
    kind = kind or ImageKind.DERMOSCOPY
    return Assessment(
        method=method,
        model_checksum="scripted",
        kind=kind,
        probabilities=dict.fromkeys(CLASSES[kind], 1 / len(CLASSES[kind])),
        risk=0.4,
        refer=True,
        outline=((0.25, 0.5), (0.5, 0.25), (0.75, 0.5), (0.5, 0.75)),
        shape=Shape(0.1, 1.1, ("dark brown",), 400.0),
        heat_map=((0.0, 1.0), (0.5, 0.0)),
    )
