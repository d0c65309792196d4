"""The typed result of a thermal test. The dataclass fields are the keys of `findings.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

import msgspec
import numpy as np

from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import FloatArray, Mask
from dermakiosk.metrics import Estimate

FINDINGS_FORMAT = 1


class QualityWarning(StrEnum):
    """A defect of the test. Any of them withholds the verdict."""

    WEAK_COOLING = "weak_cooling"
    UNEVEN_COOLING = "uneven_cooling"
    FEW_PIXELS = "few_pixels"
    FEW_COMPARABLE = "few_comparable"
    SHORT = "short"
    GAP = "gap"
    NOT_TRACKED = "not_followed"
    LEFT_VIEW = "left_view"


class NoVerdictReason(StrEnum):
    """Why there is no verdict. If several reasons apply, the first listed is recorded."""

    DAMAGED_MODEL = "damaged_model"
    QUALITY_WARNING = "quality_warning"
    NO_MODEL = "no_model"
    INCOMPATIBLE_MODEL = "incompatible_model"


@dataclass(frozen=True)
class RecoveryCurves:
    """Mean temperatures of the lesion and of the surrounding skin, one value for each time.

    `skin_celsius` is empty in the live preview.
    """

    seconds: tuple[float, ...]
    lesion_celsius: tuple[float, ...]
    skin_celsius: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class RateMap:
    """A window at (`left`, `top`) of the first frame.

    `rate_per_s` is 1 / the time to 63.2% of each pixel's rise, and NaN where it did not rise.
    """

    left: int
    top: int
    rate_per_s: FloatArray
    lesion: Mask


@dataclass(frozen=True, kw_only=True)
class ThermalPrediction:
    """The estimates were measured on `patients` patients, each held out from training."""

    refer: bool
    score: float
    threshold: float
    accuracy: Estimate
    sensitivity: Estimate
    specificity: Estimate
    patients: int
    simulated: bool
    model_checksum: str


@dataclass(frozen=True, eq=False, kw_only=True)
class ThermalFindings:
    """`curves` is None, and `features` empty, if no pixels could be compared.

    `no_verdict_reason` is None with a verdict, and in findings stored by version 0.1.0.
    """

    camera: str
    simulated: bool
    curves: RecoveryCurves | None
    rate_map: RateMap
    initial_celsius: float
    selection_margin: float
    lesion_pixels: int
    skin_pixels: int
    moved_pixels: float
    features: Mapping[str, float]
    warnings: tuple[QualityWarning, ...]
    verdict: ThermalPrediction | None = None
    no_verdict_reason: NoVerdictReason | None = None

    def to_json(self) -> str:
        """Return compact JSON, in which a NaN rate is null and the mask is 0 or 1."""
        values = msgspec.to_builtins(self, enc_hook=_encode_array)
        return msgspec.json.encode({"format": FINDINGS_FORMAT, **values}).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        values = msgspec.json.decode(text)
        if values["format"] != FINDINGS_FORMAT:
            raise KioskError(
                "thermal.newer_findings",
                "The thermal findings have format {format}, and this version reads format "
                "{supported_format}. Update DermaKiosk.",
                format=values["format"],
                supported_format=FINDINGS_FORMAT,
            )
        findings = msgspec.convert(values, cls, dec_hook=lambda _, rows: np.array(rows, float))
        rate_map = replace(findings.rate_map, lesion=findings.rate_map.lesion.astype(bool))
        return replace(findings, rate_map=rate_map)


def _encode_array(array: Any) -> Any:
    return (array.astype(int) if array.dtype == bool else array.astype(float).round(5)).tolist()
