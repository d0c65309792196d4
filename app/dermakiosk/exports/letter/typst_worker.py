"""A script that typesets one document: a pickled request on stdin, a pickled result on stdout.

Typst caches text and decoded images for the life of its process, so it runs in a short-lived one.
"""

import json
import pickle
import sys
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

# PDF/A makes a missing glyph an error, instead of an unnoticed empty box in a patient's name.
PDF_STANDARD: Any = "a-2b"


def typeset_document(
    template_name: str, content: dict[str, Any], raster_dpi: float | None
) -> tuple[bytes, list[bytes]]:
    """Return the PDF, and a PNG of each page if `raster_dpi` is set."""
    fonts = typst.Fonts(True, False, [str(files("font_roboto") / "files")])
    compiler = typst.Compiler(str(Path(__file__).with_name(template_name)), font_paths=fonts)
    inputs = {"content": json.dumps(content)}
    pdf: Any
    try:
        pdf = compiler.compile(sys_inputs=inputs, pdf_standards=PDF_STANDARD)
    except typst.TypstError:
        # Any error other than a missing glyph is raised again here.
        inputs["has_missing_glyph"] = "true"
        pdf = compiler.compile(sys_inputs=inputs)
    if raster_dpi is None:
        return pdf, []
    pages: Any = compiler.compile(sys_inputs=inputs, format="png", ppi=raster_dpi)
    return pdf, pages if isinstance(pages, list) else [pages]


if __name__ == "__main__":
    pickle.dump(typeset_document(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
