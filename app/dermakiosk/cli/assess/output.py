"""Prints the results of `assess` as a table, JSON lines or CSV."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from unicodedata import category

from dermakiosk.lesion.advice import CLINICAL_CONCERN, NOT_A_DEVICE, Headline, advise
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import (
    REFERRAL_REASON_MESSAGES,
    RETAKE_MESSAGES,
    Assessment,
    AssessmentMethod,
)
from dermakiosk.lesion.classes import CLASSES
from dermakiosk.tables.writer import Sheet, write_csv

CSV_COLUMNS = (
    *("file", "status", "reason", "kind", "method", "risk", "refer", "advice", "cautions"),
    *sorted({name for classes in CLASSES.values() for name in classes}),
    *("image", "retake_reason", "priority", "referral_reason", "risk_score", "risk_threshold"),
    *("scc_probability", "lesion_count", "unassessed_lesion_count"),
)
MAX_FILE_COLUMN_WIDTH = 60


@dataclass(frozen=True, kw_only=True)
class ImageResult:
    """Exactly one of `assessment` and `error` is set."""

    path: Path
    method: AssessmentMethod
    answers: Answers
    assessment: Assessment | None = None
    error: str | None = None
    image_number: int | None = None
    """From 1, in a file with several images."""

    def to_json(self) -> dict[str, Any]:
        assessment = self.assessment or Assessment(method=self.method, model_checksum="")
        advice, retake = advise([assessment], self.answers), assessment.retake
        probabilities, others = assessment.probabilities, assessment.other_candidates
        return {
            "file": str(self.path),
            "status": "error" if self.error else "retake" if retake else "ok",
            "reason": RETAKE_MESSAGES[retake] if retake else self.error,
            "kind": assessment.kind,
            "method": self.method,
            "probabilities": probabilities and {n: _round(p) for n, p in probabilities.items()},
            "risk": _round(assessment.risk),
            "refer": assessment.refer,
            "cautions": advice.cautions,
            "advice": None if self.error else advice.headline,
            "shape": assessment.shape and asdict(assessment.shape),
            "model": assessment.model_checksum or None,
            "image": self.image_number,
            "retake_reason": retake,
            "priority": assessment.priority,
            "referral_reason": assessment.referral_reason,
            "caution_reasons": advice.caution_reasons,
            "risk_score": _round(assessment.risk_score),
            "risk_threshold": assessment.risk_threshold,
            "scc_probability": _round(assessment.scc_probability),
            "crop_box": assessment.crop_box,
            "lesion_count": len(others) + bool(assessment.outline),
            "unassessed_lesion_count": sum(other.refer is None for other in others),
        }


def print_json_lines(results: Iterable[ImageResult], paths: Sequence[Path]) -> None:
    for result in results:
        print(json.dumps(result.to_json()), flush=True)


def print_csv(results: Iterable[ImageResult], paths: Sequence[Path]) -> None:
    def build_row(result: ImageResult) -> list[Any]:
        fields = result.to_json()
        fields |= fields["probabilities"] or {}
        fields |= {
            "file": _sanitize_file_name(fields["file"]),
            "cautions": "; ".join(fields["cautions"]),
        }
        return [fields.get(column) for column in CSV_COLUMNS]

    sheet = Sheet("", CSV_COLUMNS, map(build_row, results))
    write_csv(sys.stdout.buffer, sheet, byte_order_mark=False)


def print_table(results: Iterable[ImageResult], paths: Sequence[Path]) -> None:
    """Stream the rows, with the first column sized from `paths`."""
    width = min(max(len(str(name)) for name in ("File", *paths)), MAX_FILE_COLUMN_WIDTH)
    format_row = f"{{:{width}}}  {{:{max(map(len, Headline))}}}  {{:10}}  {{:>6}}  {{}}".format
    print(format_row("File", "Result", "Kind", "Risk", "Likeliest"))
    for result in results:
        fields = result.to_json()
        file_name, headline = _sanitize_file_name(fields["file"]), fields["advice"] or "Error"
        if result.image_number:
            file_name += f" [{result.image_number}]"
        if fields["reason"]:
            print(f"{file_name:{width}}  {headline}: {fields['reason']}")
        else:
            top_classes = sorted(fields["probabilities"].items(), key=lambda item: -item[1])[:3]
            classes = ", ".join(f"{name} {probability:.0%}" for name, probability in top_classes)
            print(format_row(file_name, headline, fields["kind"], f"{fields['risk']:.1%}", classes))
        for note in _iterate_notes(fields):
            print(f"{'':{width}}  {note}")
    print(f"\n{CLINICAL_CONCERN} {NOT_A_DEVICE}")


def _iterate_notes(fields: dict[str, Any]) -> Iterator[str]:
    """Yield the lines that the table prints under a result."""
    if fields["priority"]:
        reason = REFERRAL_REASON_MESSAGES[fields["referral_reason"]]
        yield f"{fields['priority'].capitalize()} priority. {reason}"
    for caution_reason in fields["caution_reasons"]:
        yield f"{caution_reason.caution}. {caution_reason.message}"
    if fields["status"] == "ok" and (lesion_count := fields["lesion_count"]) > 1:
        assessed_count = lesion_count - fields["unassessed_lesion_count"]
        yield f"{assessed_count} of {lesion_count} lesions assessed; the most concerning is shown."


def _sanitize_file_name(name: str) -> str:
    """Replace control characters, and the surrogates that stand for undecodable bytes."""
    return "".join("?" if category(character) in ("Cc", "Cs") else character for character in name)


def _round(value: float | None) -> float | None:
    return None if value is None else round(value, 6)


PRINTERS = {"table": print_table, "jsonl": print_json_lines, "csv": print_csv}
