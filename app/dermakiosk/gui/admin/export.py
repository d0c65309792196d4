"""Exporting all records, or a training set, to a USB drive."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from dermakiosk.devices.drives import Drive
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen, ProgressMessage
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.drives import choose_drive, show_write_confirmation
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import OptionGroup
from dermakiosk.gui.widgets.labels import Callout

if TYPE_CHECKING:
    from dermakiosk.exports.full_export import ExportResult
    from dermakiosk.exports.training_set import TrainingSetResult


class ExportKind(StrEnum):
    """The value ends the output's name."""

    XLSX = ".xlsx"
    CSV = ".csv"
    TRAINING_SET = "-training"


class ExportScreen(FormScreen):
    kind_selected = Signal(object)

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Export"))
        options = {
            ExportKind.XLSX: tr("Everything, as Excel with photos"),
            ExportKind.CSV: tr("Everything, as CSV with photos"),
            ExportKind.TRAINING_SET: tr("A training set, without names"),
        }
        self._kind = OptionGroup(options, ExportKind.XLSX, column_count=1)
        warning = tr("An export is not encrypted: whoever has the drive can read it.")
        self.set_form(
            tr("Export"), Callout(warning, theme.CAUTION, size=theme.FONT_BODY), self._kind
        )

    def submit(self) -> None:
        self.kind_selected.emit(self._kind.value)


class ExportFlow(Flow):
    def start(self) -> None:
        screen = ExportScreen(self.context)
        screen.kind_selected.connect(lambda kind: choose_drive(self, partial(self._export, kind)))
        self.push(screen)

    def _export(self, kind: ExportKind, drive: Drive) -> None:
        exports = self.context.session.exports
        progress = ProgressMessage(tr("Writing. Leave the drive in…"))
        path = drive.path / f"dermakiosk-{self.context.clinic.clock.now():%Y-%m-%d-%H%M%S}{kind}"
        if kind is ExportKind.TRAINING_SET:
            self.run_modal_job(
                progress.format_text,
                partial(exports.export_training_set, path, progress),
                partial(self._on_training_set_exported, drive, path),
                on_cancel=progress.cancel,
            )
        else:
            self.run_modal_job(
                progress.format_text,
                partial(exports.export_all, path, progress),
                partial(self._on_records_exported, drive, path),
                on_cancel=progress.cancel,
            )

    def _on_records_exported(self, drive: Drive, path: Path, result: "ExportResult") -> None:
        details = []
        if count := result.no_consent_count:
            details.append(tr("Patients left out, who refused consent: {count}.", count=count))
        if count := result.corrupt_file_count:
            details.append(tr("Damaged files that were left out: {count}.", count=count))
        severity = theme.CAUTION if result.corrupt_file_count else theme.SUCCESS
        self._show_result(drive, path, details, severity)

    def _on_training_set_exported(
        self, drive: Drive, path: Path, result: "TrainingSetResult"
    ) -> None:
        details = [
            tr("Photos with a biopsy and consent to research: {count}.", count=result.image_count)
        ]
        if result.recording_count:
            details.append(tr("Thermal recordings: {count}.", count=result.recording_count))
        self._show_result(drive, path, details, theme.SUCCESS)

    def _show_result(
        self, drive: Drive, path: Path, details: list[str], severity: theme.Severity
    ) -> None:
        location = tr("{file} is on {drive}.", file=path.name, drive=drive.label)
        text = "\n".join([location, *details])
        show_write_confirmation(self, drive, tr("Exported"), text, severity)
