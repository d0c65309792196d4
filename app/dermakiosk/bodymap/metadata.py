"""The bodymap bundle: its name, files and typed `model.json`."""

from dataclasses import dataclass

MODEL_NAME, WEIGHTS_FILE = "spots", "spots.tflite"
VERIFIER_FILE, CHANGE_HEAD_FILE = "verifier.npz", "change.npz"


@dataclass(frozen=True)
class ChangeThresholds:
    """Between these logits of the change head, a spot is not comparable."""

    max_same_logit: float
    min_changed_logit: float


@dataclass(frozen=True)
class SpotDetectorMetadata:
    """`threshold` is the lowest score of a reported spot, and applies without a verifier.

    A bundle that was trained on labeled photos has neither head.
    """

    threshold: float
    verifier_threshold: float | None = None
    change_thresholds: ChangeThresholds | None = None
