"""Reads clinical answers from a table with PAD-UFES-20's columns."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath

from dermakiosk.imaging.photo_files import PHOTO_SUFFIXES
from dermakiosk.lesion import answer_aliases as aliases
from dermakiosk.lesion.answers import MAX_AGE_YEARS, SYMPTOMS, Answers, Sex
from dermakiosk.tables import Row, normalize_text, read_table
from dermakiosk.tables.rows import UNKNOWN_VALUES

ANSWER_COLUMNS: Mapping[str, Sequence[str]] = {
    "img_id": (
        *("image_id", "image", "image_name", "isic_id", "file", "filename", "photo"),
        *("imagen", "imagem", "foto", "archivo", "arquivo"),
    ),
    "age": aliases.AGE_HEADERS,
    "sex": aliases.SEX_HEADERS,
    "region": aliases.REGION_HEADERS,
    **aliases.SYMPTOM_HEADERS,
    "skin_type": aliases.SKIN_TYPE_HEADERS,
}


def read_answers(
    path: Path, encoding: str = "utf-8", on_warning: Callable[[str], None] = lambda message: None
) -> dict[str, Answers]:
    """Return answers by `get_photo_key`. `on_warning` receives each unused column or value."""
    rows = read_table(path, ANSWER_COLUMNS, ["img_id"], encoding)
    sex_aliases = resolve_sex_aliases(rows)
    answers_by_key: dict[str, Answers] = {}
    for row in rows:
        if not row["img_id"]:
            raise row.create_error(
                "answers.missing_image", "img_id is empty. Fill it in, or delete the row."
            )
        answers = parse_answers(row, sex_aliases)
        if answers_by_key.setdefault(get_photo_key(row["img_id"]), answers) != answers:
            raise row.create_error(
                "answers.conflicting_rows",
                "{image_id} has other answers on an earlier row. Keep one.",
                image_id=row["img_id"],
            )
    for message in _find_warnings(path.name, rows, sex_aliases):
        on_warning(message)
    return answers_by_key


def get_photo_key(name: str) -> str:
    """Return a file's stem, independent of directory, letter case and Unicode normalization."""
    path = PureWindowsPath(name)  # Splits on both kinds of slash.
    stem = path.stem if path.suffix.lower() in PHOTO_SUFFIXES else path.name
    return unicodedata.normalize("NFC", stem).casefold()


def resolve_sex_aliases(rows: Sequence[Row]) -> Mapping[str, Sex | None]:
    """Return `SEX_ALIASES` with "M" as male beside "F", female beside "H", and else unknown."""
    values = {normalize_text(row["sex"]) for row in rows}
    meanings = {(True, False): Sex.MALE, (False, True): Sex.FEMALE}
    return aliases.SEX_ALIASES | {"m": meanings.get(("f" in values, "h" in values))}


def parse_answers(row: Row, sex_aliases: Mapping[str, Sex | None]) -> Answers:
    age = row.parse_number("age")
    if age is not None and not 0 <= age <= MAX_AGE_YEARS:
        raise row.create_error(
            "answers.age_out_of_range",
            'age "{value}" is not between 0 and {max_age} years.',
            value=row["age"],
            max_age=MAX_AGE_YEARS,
        )
    return Answers(
        age=None if age is None else int(age),
        sex=sex_aliases.get(normalize_text(row["sex"])),
        region=aliases.parse_region(row["region"]),
        skin_type=row.parse_choice("skin_type", aliases.SKIN_TYPE_ALIASES),
        **{symptom: row.parse_bool(symptom) for symptom in SYMPTOMS},
    )


def _find_warnings(
    file_name: str, rows: Sequence[Row], sex_aliases: Mapping[str, Sex | None]
) -> Iterator[str]:
    if not rows:
        return
    if absent := [name for name in ("age", "region", *SYMPTOMS) if name not in rows[0].cells]:
        yield f"{file_name} has no column for {', '.join(absent)}; those count as unknown."
    if ignored := dict.fromkeys(f'"{header}"' for row in rows for header, _ in row.ignored_cells):
        yield f"these columns of {file_name} are ignored: {', '.join(ignored)}."
    unknown_regions = [
        text
        for text in sorted({row["region"] for row in rows})
        if aliases.parse_region(text) is None and normalize_text(text) not in UNKNOWN_VALUES
    ]
    if unknown_regions:
        yield f"these regions count as unknown: {', '.join(unknown_regions)}."
    if unknown_sexes := {normalize_text(row["sex"]) for row in rows} - {
        *sex_aliases,
        *UNKNOWN_VALUES,
    }:
        yield f"these values of sex count as unknown: {', '.join(sorted(unknown_sexes))}."
    if sex_aliases["m"] is None and any(normalize_text(row["sex"]) == "m" for row in rows):
        yield 'sex "M" could be male or mujer, and counts as unknown. Write male or female.'
