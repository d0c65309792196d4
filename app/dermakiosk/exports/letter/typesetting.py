"""Typesets a document's content with a Typst template. Nothing is written to disk."""

import pickle
import re
import subprocess
import sys
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from dermakiosk.errors import KioskError

TIMEOUT_S = 120
_WORKER_PATH = Path(__file__).with_name("typst_worker.py")
# Control characters, surrogates, and bidirectional controls, which could reorder the text after.
_UNSAFE_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT_CHARACTERS = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]")


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class DocumentContent:
    """`values` is the JSON that the template `template_name` reads. No value is read as markup."""

    template_name: str
    values: dict[str, Any] = field(repr=False)


@dataclass(frozen=True)
class TypesetDocument:
    pdf: bytes = field(repr=False)
    png_pages: list[bytes] = field(repr=False)


def isolate_text(text: str) -> str:
    """Return a user's text with bidirectional isolates, so that it cannot reorder its context."""
    lines = (_UNSAFE_CHARACTERS.sub(" ", line) for line in text.splitlines())
    return "\n".join(
        f"\u2068{line}\u2069" if _RIGHT_TO_LEFT_CHARACTERS.search(line) else line for line in lines
    )


def typeset_document(
    content: DocumentContent, paper_size: PaperSize, raster_dpi: float | None = None
) -> TypesetDocument:
    """`png_pages` is empty unless `raster_dpi` is set."""
    request = (content.template_name, content.values | {"paper": paper_size.value}, raster_dpi)
    try:
        process = subprocess.run(
            [sys.executable, "-P", _WORKER_PATH],
            input=pickle.dumps(request),
            capture_output=True,
            timeout=TIMEOUT_S,
            check=True,
        )
    except subprocess.SubprocessError as error:
        # The worker's standard error is left out, because it could quote patient data.
        raise KioskError(
            "letter.typesetting_failed",
            "Typesetting {template_name} failed with {error_type}.",
            template_name=content.template_name,
            error_type=type(error).__name__,
        ) from error
    return TypesetDocument(*pickle.loads(process.stdout))
