"""Importing a patient list from a USB drive."""

from datetime import UTC, date, timedelta, timezone
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from dermakiosk.clinic.patient_import.matching import RecordMatch
from dermakiosk.clinic.patient_import.parser import ImportOptions
from dermakiosk.clinic.patient_import.preview import ImportPreview
from dermakiosk.clinic.patient_import.service import ImportResult
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_identity
from dermakiosk.gui.i18n import LANGUAGES, format_date, tr, translate_labels
from dermakiosk.gui.shared.drives import choose_file
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import OptionGroup, ToggleButton
from dermakiosk.gui.widgets.fields import build_labeled_field
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import Card, LayoutItem
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.lesion.answers import Sex
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.labels import (
    CONSENT_LABELS,
    RISK_FACTOR_LABELS,
    SEX_LABELS,
    SKIN_TYPE_LABELS,
)
from dermakiosk.records.errors import translate_drive_errors
from dermakiosk.tables.dates import DateOptions, DateOrder

TABLE_SUFFIXES = (".csv", ".xlsx", ".tsv", ".txt")
ENCODING_LABELS = {"utf-8": "UTF-8", "cp1252": "Windows (cp1252)", "utf-16": "UTF-16"}
EASTMOST_TIME_ZONE = timezone(timedelta(hours=14))
"""Every local midnight that UTC puts on the day before falls on the right day in this zone."""
MAX_DISPLAYED_DIFFERENCE_COUNT = 100


class ImportOptionsScreen(FormScreen):
    preview_loaded = Signal(object)

    def __init__(self, context: ScreenContext, path: Path) -> None:
        super().__init__(context, path.name)
        self._path = path
        automatic = tr("Automatic")
        self._date_order = OptionGroup[DateOrder | None](
            {None: automatic, "dmy": tr("Day first"), "mdy": tr("Month first")}
            | {"ymd": tr("Year first")},
            None,
        )
        self._encoding = OptionGroup(ENCODING_LABELS, "utf-8")
        self._swap_converted = OptionGroup(
            {None: automatic, True: tr("Swap day and month"), False: tr("Keep them")}, None
        )
        self._time_zone = OptionGroup(
            {None: automatic, EASTMOST_TIME_ZONE: tr("Local midnight"), UTC: tr("As written")}, None
        )
        self._sex_of_m = OptionGroup(
            {None: automatic, Sex.FEMALE: tr("Female"), Sex.MALE: tr("Male")}, None
        )
        self.set_form(
            tr("Preview"),
            build_caption(tr("Change these only if a message asks for it.")),
            build_labeled_field(self._date_order, tr("Date order")),
            build_labeled_field(self._encoding, tr("Encoding")),
            build_labeled_field(self._swap_converted, tr("Converted dates")),
            build_labeled_field(self._time_zone, tr("Dates in UTC")),
            build_labeled_field(self._sex_of_m, tr("Meaning of M")),
        )

    def submit(self) -> None:
        imports = self.context.session.imports
        options = ImportOptions(
            encoding=self._encoding.value or "utf-8",
            dates=DateOptions(
                self._date_order.value, self._swap_converted.value, self._time_zone.value
            ),
            sex_of_m=self._sex_of_m.value,
        )

        def load_preview() -> ImportPreview:
            with translate_drive_errors():
                return imports.preview_import(self._path, options)

        self.run_modal_job(tr("Working…"), load_preview, self.preview_loaded.emit)


class ImportPreviewScreen(FormScreen):
    import_requested = Signal(bool, bool)
    """Whether to apply the differences, and whether to add namesakes as new patients."""

    def __init__(self, context: ScreenContext, preview: ImportPreview) -> None:
        super().__init__(context, tr("Import patients"))
        self._update: ToggleButton | None = None
        self._add_namesakes: ToggleButton | None = None
        counts = tr(
            "New: {new}. On file already: {known}.",
            new=preview.new_count,
            known=preview.existing_count,
        )
        omissions = _list_omissions(preview)
        self.set_form(
            tr("Import"),
            Callout(counts, theme.NEUTRAL, size=theme.FONT_BODY),
            Callout(omissions[0], theme.CAUTION, *omissions[1:]) if omissions else None,
            *self._build_differences(preview),
            *(
                ListItem(patient.name, format_identity(patient), None, "user-plus")
                for patient in preview.new_patients
            ),
        )

    def submit(self) -> None:
        toggles = (self._update, self._add_namesakes)
        self.import_requested.emit(*(bool(toggle and toggle.isChecked()) for toggle in toggles))

    def _build_differences(self, preview: ImportPreview) -> list[LayoutItem]:
        if not preview.difference_count:
            return []
        headline = tr("Records that differ from the list: {count}.", count=preview.difference_count)
        callout_details, severity = [], theme.CAUTION
        if count := preview.withdrawal_count:
            callout_details, severity = (
                [tr("Consent withdrawn: {count}.", count=count)],
                theme.ALERT,
            )
        self._update = ToggleButton(tr("Apply the differences"))
        if preview.namesake_count:
            self._add_namesakes = ToggleButton(tr("Add namesakes as new patients"))
        displayed = preview.differences[:MAX_DISPLAYED_DIFFERENCE_COUNT]
        hidden_count = preview.difference_count - len(displayed)
        return [
            Callout(headline, severity, *callout_details, size=theme.FONT_BODY),
            self._update,
            self._add_namesakes,
            *map(_build_difference_card, displayed),
            build_caption(tr("Not shown: {count}.", count=hidden_count)) if hidden_count else None,
        ]


class PatientImportFlow(Flow):
    def start(self) -> None:
        choose_file(self, tr("Import patients"), TABLE_SUFFIXES, self._on_file_selected)

    def _on_file_selected(self, path: Path) -> None:
        screen = ImportOptionsScreen(self.context, path)
        screen.preview_loaded.connect(self._on_preview_loaded)
        self.push(screen)

    def _on_preview_loaded(self, preview: ImportPreview) -> None:
        screen = ImportPreviewScreen(self.context, preview)
        screen.import_requested.connect(partial(self._on_import_requested, preview))
        self.replace(screen)

    def _on_import_requested(
        self, preview: ImportPreview, update: bool, add_namesakes: bool
    ) -> None:
        def commit_import() -> None:
            imports = self.context.session.imports
            task = partial(
                imports.commit_import, preview, update=update, add_namesakes=add_namesakes
            )
            self.run_modal_job(tr("Saving…"), task, self._on_imported)

        if preview.withdrawal_count and not update:
            question = tr("Ignore the withdrawn consent?")
            text = tr("The records keep their consent unless you apply the differences.")
            self.confirm(question, text, tr("Ignore"), commit_import)
        else:
            commit_import()

    def _on_imported(self, result: ImportResult) -> None:
        self.pop()
        added_count, updated_count = result
        self.context.show_message(
            tr("Added: {added}. Updated: {updated}.", added=added_count, updated=updated_count)
        )


def _list_omissions(preview: ImportPreview) -> list[str]:
    patient_list, lines = preview.patient_list, []
    if names := ", ".join(preview.ignored_columns):
        lines.append(tr("Columns that are not imported: {names}.", names=names))
    if names := ", ".join(patient_list.ignored_sheets):
        lines.append(tr("Sheets that are not imported: {names}.", names=names))
    if count := patient_list.repeated_row_counts.total():
        lines.append(tr("Rows that repeat a patient, and are skipped: {count}.", count=count))
    if len(patient_list.sheets) > 1:
        names = ", ".join(sheet.title for sheet in patient_list.sheets)
        lines.append(tr("Sheets that are read: {names}.", names=names))
    return lines


def _build_difference_card(match: RecordMatch) -> Card:
    field_labels = {
        "name": tr("Name"),
        "record_number": tr("Record number"),
        "birth_date": tr("Birth date"),
        "sex": tr("Sex"),
        "skin_type": tr("Skin type"),
        "contact": tr("Contact"),
        "history": tr("History"),
        "consent": tr("Consent to photos"),
        "language": tr("Language"),
        **translate_labels(RISK_FACTOR_LABELS),
    }
    record = match.record
    lines = [
        f"{field_labels[name]}: {_format_value(name, getattr(record, name))} → "
        f"{_format_value(name, value)}"
        for name, value in match.changes.items()
    ]
    if match.is_namesake:
        lines.append(tr("Namesake: no record number shows that it is the same person."))
    heading = Label(join_labels(record.name, format_identity(record)), 16, bold=True)
    return Card(heading, *(Label(line, theme.FONT_SMALL) for line in lines), margin=8)


def _format_value(field_name: str, value: Any) -> str:
    labels: dict[str, dict[Any, str]] = {
        "sex": SEX_LABELS,
        "skin_type": SKIN_TYPE_LABELS,
        "consent": CONSENT_LABELS,
        "language": LANGUAGES,
    }
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if not value:
        return "–"
    if isinstance(value, date):
        return format_date(value)
    return tr(labels[field_name][value]) if field_name in labels else "; ".join(value.splitlines())
