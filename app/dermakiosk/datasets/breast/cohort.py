"""Reads breast thermograms with a label table, or in DMR-IR's own directories and file names."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from dermakiosk.breast.preprocessing import ChestImage, RejectedThermogramError, read_chest_image
from dermakiosk.datasets.label_files import find_file, find_label_table, parse_patient_id
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photo_files import is_hidden_or_system_file
from dermakiosk.imaging.thermograms import IMAGE_SUFFIXES, TEXT_SUFFIXES
from dermakiosk.tables import Row, normalize_text, read_table
from dermakiosk.tables.dates import DateOrder, parse_date_column

COLUMN_ALIASES = {
    "file": ("image", "filename"),
    "patient": ("patient id",),
    "view": ("position",),
    "label": ("diagnosis", "class"),
    "month": ("date",),
}
IS_POSITIVE_BY_LABEL = {
    **dict.fromkeys(("healthy", "normal", "saudavel", "saudaveis"), False),
    **dict.fromkeys(("sick", "abnormal", "doente", "doentes"), True),
}
IS_FRONTAL_BY_PROJECTION = {
    **dict.fromkeys(("frontal", "front"), True),
    **dict.fromkeys(("oblique45", "oblique", "oblique 45"), False),
    **dict.fromkeys(("left45", "left 45", "right45", "right 45", "side"), False),
}
# Patient, visit, position, static or dynamic, date and frame, as in T0174.1.2.S.2013-03-20.00
_DMR_NAME = re.compile(r"(T\d+)\.(\d+)\.([124])\.([SD])\.(\d{4}-\d\d)-\d\d\.(\d+)", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class BreastSample:
    """`is_positive` is the label "sick", and `month` is YYYY-MM."""

    path: Path
    patient_id: str
    is_frontal: bool
    is_positive: bool
    month: str | None


@dataclass(frozen=True)
class BreastCohort:
    samples: Sequence[BreastSample]
    images: Sequence[ChestImage]
    rejected_count: int

    @property
    def detail_width(self) -> int:
        """The smallest source width. All images are reduced to it, or size could leak the label."""
        return min(image.source_width for image in self.images)


def read_samples(
    directories: Sequence[Path], encoding: str = "utf-8", date_order: DateOrder | None = None
) -> list[BreastSample]:
    samples: list[BreastSample] = []
    for directory in directories:
        if table_path := find_label_table(directory):
            directory_samples = list(_read_table_samples(table_path, encoding, date_order))
        else:
            directory_samples = _find_dmr_samples(directory)
        if not directory_samples:
            raise KioskError(
                "breast.no_thermograms",
                "{directory} has no thermograms. It needs a labels.csv with the columns file, "
                "patient, view and label, or DMR-IR's files in directories named healthy and sick.",
                directory=directory,
            )
        samples += directory_samples
    labels_by_patient: dict[str, bool] = {}
    for sample in samples:
        if (
            labels_by_patient.setdefault(sample.patient_id, sample.is_positive)
            != sample.is_positive
        ):
            raise KioskError(
                "breast.conflicting_labels",
                "The patient of {file_name} is labeled both healthy and sick.",
                file_name=sample.path.name,
            )
    return samples


def read_cohort(samples: Sequence[BreastSample], log: Callable[[str], None]) -> BreastCohort:
    """Read each sample's image. Rejected images and duplicates are logged and omitted."""
    retained_samples, images, paths_by_hash = [], [], dict[int, Path]()
    for sample in samples:
        try:
            image = read_chest_image(sample.path)
        except RejectedThermogramError as error:
            log(f"Left out {sample.path.name}: {error}")
            continue
        except KioskError as error:
            raise KioskError(
                "breast.invalid_sample",
                "{file_name}: {cause}",
                file_name=sample.path.name,
                cause=error,
            ) from error
        # A duplicate under another patient's id would leak between the folds.
        if (content_hash := hash(image.pixels.tobytes())) in paths_by_hash:
            log(f"Left out {sample.path.name}: It is a copy of {paths_by_hash[content_hash].name}.")
            continue
        paths_by_hash[content_hash] = sample.path
        retained_samples.append(sample)
        images.append(image)
    return BreastCohort(retained_samples, images, len(samples) - len(retained_samples))


def _read_table_samples(
    table_path: Path, encoding: str, date_order: DateOrder | None
) -> Iterator[BreastSample]:
    rows = read_table(table_path, COLUMN_ALIASES, ("file", "patient", "view", "label"), encoding)
    today = date.today()  # noqa: DTZ011
    dates = parse_date_column([_complete_month(row) for row in rows], "month", today, date_order)
    for row, day in zip(rows, dates, strict=True):
        is_frontal = row.parse_choice("view", IS_FRONTAL_BY_PROJECTION)
        is_positive = row.parse_choice("label", IS_POSITIVE_BY_LABEL)
        if is_frontal is None or is_positive is None:
            column = "view" if is_frontal is None else "label"
            raise row.create_error(
                "breast.missing_value", "the {column} is missing.", column=column
            )
        name, directory = row["file"].replace("\\", "/"), table_path.parent
        if not (path := find_file((directory / name, directory / "images" / name))):
            raise row.create_error(
                "breast.thermogram_not_found", 'there is no thermogram named "{name}".', name=name
            )
        yield BreastSample(
            path=path,
            patient_id=parse_patient_id(row),
            is_frontal=is_frontal,
            is_positive=is_positive,
            month=f"{day:%Y-%m}" if day else None,
        )


def _complete_month(row: Row) -> Row:
    """Return `row` with a month such as 2012-10, 10/2012 or Oct-12 completed to a date."""
    parts = re.findall(r"[^\W_]+", row["month"])
    if len(parts) != 2 or not any(map(str.isdigit, parts)):
        return row
    month, year = parts[::-1] if len(parts[0]) == 4 and parts[0].isdigit() else parts
    date_text = f"{year}-{month}-01" if len(year) == 4 else f"01 {month} {year}"
    return replace(row, cells=row.cells | {"month": date_text})


def _find_dmr_samples(directory: Path) -> list[BreastSample]:
    """Return one file for each patient and position: the earliest, preferably static and text."""
    candidates = []
    for path in directory.rglob("*"):
        suffix, match = path.suffix.lower(), _DMR_NAME.fullmatch(path.stem)
        is_thermogram = suffix in TEXT_SUFFIXES | IMAGE_SUFFIXES
        if not match or not is_thermogram or is_hidden_or_system_file(path.name):
            continue
        patient_id, visit, position, protocol, month, frame = match.groups()
        rank = (int(visit), protocol.upper() != "S", suffix not in TEXT_SUFFIXES, int(frame), path)
        sample = BreastSample(
            path=path,
            patient_id=normalize_text(patient_id),
            is_frontal=position == "1",
            is_positive=_parse_directory_label(path, directory),
            month=month,
        )
        candidates.append(((sample.patient_id, position, sample.is_positive), rank, sample))
    samples_by_key: dict[object, BreastSample] = {}
    for key, _, sample in sorted(candidates, key=lambda candidate: candidate[:2]):
        samples_by_key.setdefault(key, sample)
    return list(samples_by_key.values())


def _parse_directory_label(path: Path, root: Path) -> bool:
    """Return the label that the nearest enclosing directory's name gives."""
    for name in (*reversed(path.relative_to(root).parts[:-1]), root.resolve().name):
        tokens = set(re.findall("[a-z]+", normalize_text(name))) & IS_POSITIVE_BY_LABEL.keys()
        if len(labels := {IS_POSITIVE_BY_LABEL[token] for token in tokens}) == 1:
            return labels.pop()
    raise KioskError(
        "breast.unlabeled_directory",
        "{file_name} is not in a directory named healthy or sick.",
        file_name=path.name,
    )
