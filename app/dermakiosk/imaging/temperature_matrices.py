"""Parses text matrices of temperatures: one frame, or several labeled "Frame N" as FLIR's are."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.types import FloatArray

MAX_FRAME_CHARACTERS = 30_000_000
_NUMBER = re.compile(r"[-+]?\d+\.?\d*(e[-+]?\d+)?|nan|[-+]?inf", re.IGNORECASE)
_QUOTED_DECIMAL = re.compile(r'"([-+]?\d+),(\d+)"')
_FRAME_LABEL = re.compile(r'[\s,;|]*"?frame\s*(\d{1,9})\b"?:?', re.IGNORECASE)
_FAHRENHEIT = re.compile(r"°\s*F\b|fahrenheit", re.IGNORECASE)
type _NumberedLine = tuple[int, str]


def iterate_matrix_frames(path: Path, encoding: str) -> Iterator[tuple[int, FloatArray]]:
    """Yield (frame number less the first frame's, (height, width) values), one frame at a time."""
    first_number = previous_number = None
    for frame_number, lines in _split_frames(path, encoding):
        if (matrix := _parse_matrix(lines)) is None:
            if frame_number is None:  # The title above the first label.
                continue
            raise ThermogramError(
                "thermogram.empty_frame",
                "Frame {frame_number} at line {line_number} holds no matrix of temperatures.",
                frame_number=frame_number,
                line_number=lines[0][0],
            )
        frame_number = frame_number or 0
        if previous_number is not None and frame_number <= previous_number:
            raise ThermogramError(
                "thermogram.frame_order",
                "Frame {frame_number} at line {line_number} follows frame {previous_number}. "
                "The frame numbers must ascend.",
                frame_number=frame_number,
                line_number=lines[0][0],
                previous_number=previous_number,
            )
        first_number = frame_number if first_number is None else first_number
        previous_number = frame_number
        yield frame_number - first_number, matrix
    if first_number is None:
        raise ThermogramError("thermogram.no_matrix", "The file holds no matrix of temperatures.")


def _split_frames(path: Path, encoding: str) -> Iterator[tuple[int | None, list[_NumberedLine]]]:
    """Yield (frame number, lines without the label). The text before any label has None."""
    frame_number, lines, character_count = None, list[_NumberedLine](), 0
    for line_number, line in enumerate(_read_lines(path, encoding), 1):
        if label := _FRAME_LABEL.match(line):
            yield frame_number, lines
            frame_number, lines, character_count = int(label[1]), [], 0
            line = line[label.end() :]
        if (character_count := character_count + len(line)) >= MAX_FRAME_CHARACTERS:
            raise ThermogramError(
                "thermogram.frame_too_large",
                "A frame is larger than the limit of {limit:,} characters.",
                limit=MAX_FRAME_CHARACTERS,
            )
        lines.append((line_number, line.strip("\x1a\n")))
    yield frame_number, lines


def _read_lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        with path.open(encoding="utf-8-sig" if is_utf8 else encoding) as file:
            yield from iter(partial(file.readline, MAX_FRAME_CHARACTERS), "")
    except (UnicodeError, LookupError) as error:
        raise ThermogramError(
            "thermogram.wrong_encoding",
            'The file is not {encoding} text. Save it as "CSV UTF-8", or name its encoding, as in '
            "--encoding cp1252.",
            encoding=encoding,
        ) from error


def _parse_matrix(lines: list[_NumberedLine]) -> FloatArray | None:
    """Return None without two numeric rows. Titles above them and notes below are ignored."""
    cells_by_line = [(line_number, _split_cells(line)) for line_number, line in lines]
    numeric_indices = [
        index for index, (_, cells) in enumerate(cells_by_line) if _is_mostly_numeric(cells)
    ]
    title_lines = lines[: numeric_indices[0]] if numeric_indices else lines
    if any(_FAHRENHEIT.search(line) for _, line in title_lines):
        raise ThermogramError(
            "thermogram.fahrenheit", "The temperatures are in °F. Export them in °C."
        )
    if len(numeric_indices) < 2:
        return None
    rows: list[FloatArray] = []
    for line_number, cells in cells_by_line[numeric_indices[0] : numeric_indices[-1] + 1]:
        if not cells:
            continue
        try:
            rows.append(np.array(cells, np.float32))
        except ValueError as error:
            raise ThermogramError(
                "thermogram.not_a_number",
                "Line {line_number} holds something that is not a number: {value!r:.40}.",
                line_number=line_number,
                value=next(cell for cell in cells if not _NUMBER.fullmatch(cell)),
            ) from error
        # Drop a header before comparing lengths: above an index column it is one cell shorter.
        if len(rows) == 2 and _is_index_sequence(rows[0]):
            del rows[0]
        if len(cells) != len(rows[0]):
            raise ThermogramError(
                "thermogram.ragged_row",
                "Line {line_number} has {value_count} values, and the first row has {expected}.",
                line_number=line_number,
                value_count=len(cells),
                expected=len(rows[0]),
            )
    matrix = np.stack(rows)
    return matrix[:, 1:] if _is_index_sequence(matrix[:, 0]) else matrix


def _is_mostly_numeric(cells: list[str]) -> bool:
    sample = cells[:16]
    number_count = sum(bool(_NUMBER.fullmatch(cell)) for cell in sample)
    return len(sample) > 1 and 2 * number_count > len(sample)


def _split_cells(line: str) -> list[str]:
    """A comma is a decimal mark inside quotes, and wherever another character separates values."""
    line = _QUOTED_DECIMAL.sub(r"\1.\2", line.replace("\u2212", "-")).replace('"', "")
    line = line.strip(" \t;,|")
    if "." in line or not re.search(r"[;|\t]|\d\s+-?\d", line):
        line = line.replace(",", " ")
    return line.replace(",", ".").replace(";", " ").replace("|", " ").split()


def _is_index_sequence(values: FloatArray) -> bool:
    """Return whether `values` count up from 0 or 1, as a data frame's header and index do."""
    return len(values) > 2 and values[0] in (0, 1) and bool((np.diff(values) == 1).all())
