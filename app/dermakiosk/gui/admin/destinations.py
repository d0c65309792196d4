"""Where data may be sent unencrypted: the workbooks, approved drives, printer and archive."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from dermakiosk.clinic.destinations import ArchiveStatus, WorkbookStatus
from dermakiosk.devices.drives import Drive
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.exports.dicom.stow_client import ArchiveConfig, read_certificate
from dermakiosk.gui.admin.printer import PrinterScreen
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_identity
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.shared.drives import choose_drive, choose_file, show_drive_list
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ToggleButton
from dermakiosk.gui.widgets.fields import PasswordField, TextField, build_labeled_field
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import ScrollColumn, build_row
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.records.errors import translate_drive_errors

CERTIFICATE_SUFFIXES = (".pem", ".crt")
MAX_DISPLAYED_PATIENT_COUNT = 30


class WorkbookScreen(FormScreen):
    """`status` is None for a new clinic."""

    drive_requested = Signal()

    def __init__(self, context: ScreenContext, status: WorkbookStatus | None) -> None:
        super().__init__(context, tr("Spreadsheet"))
        directory = status.directory if status else None
        self._directory = TextField(tr("Drive or folder"), str(directory or ""))
        self._with_names = ToggleButton(
            tr("Include names and birth dates"), bool(status and status.with_names)
        )
        warning = _format_workbook_warning(status) if status else None
        drive_button = Button(tr("Choose a drive"), self.drive_requested.emit, "usb")
        self.set_form(
            tr("Save"),
            Callout(warning, theme.CAUTION) if warning else None,
            Label(tr("Every saved visit is copied to a spreadsheet, one for each month.")),
            build_caption(self._directory.accessibleName()),
            build_row((self._directory, 1), drive_button),
            self._with_names,
            build_caption(
                tr("The spreadsheet is not encrypted: whoever has the drive can read it.")
            ),
            extra_buttons=[Button(tr("No spreadsheet"), partial(self._save_directory, None), "x")],
        )

    def set_drive(self, drive: Drive) -> None:
        self._directory.setText(str(drive.path))

    def submit(self) -> None:
        directory = Path(self._directory.value)
        if not directory.is_absolute():
            raise KioskError(
                "gui.relative_directory",
                "The workbook directory {directory} is not an absolute path.",
                directory=directory,
            )
        self._save_directory(directory)

    def _save_directory(self, directory: Path | None) -> None:
        destinations, with_names = self.context.session.destinations, self._with_names.isChecked()
        self.run_save_job(partial(destinations.set_workbook_directory, directory, with_names))


class ArchiveScreen(FormScreen):
    certificate_requested = Signal()

    def __init__(self, context: ScreenContext, status: ArchiveStatus) -> None:
        super().__init__(context, tr("Image archive"))
        config = status.config or ArchiveConfig("")
        self._certificate = config.certificate
        self._url = TextField(tr("DICOMweb address"), config.url)
        self._url.setPlaceholderText("https://")
        self._user = TextField(tr("User name"), config.user)
        self._password = PasswordField(tr("Password"))
        self._issuer = TextField(tr("Issuer of record numbers (optional)"), config.issuer)
        self._token_url = TextField(tr("OAuth 2 token address (optional)"), config.token_url)
        self._scope = TextField(tr("OAuth 2 scope (optional)"), config.scope)
        self._send_earlier = ToggleButton(tr("Send earlier photos too"))
        summary = tr("Sending is off. Once it is on, photos leave with the patient's name.")
        extra_buttons = []
        if status.config:
            summary = tr("Sending is on. Photos waiting: {count}.", count=status.pending_count)
            extra_buttons = [Button(tr("Stop sending"), partial(self._save_config, None), "x")]
        errors = [translate_error(status.error)] if status.error else []
        certificate_button = Button(
            tr("Certificate from a drive"), self.certificate_requested.emit, "usb"
        )
        self.set_form(
            tr("Save"),
            Callout(summary, theme.CAUTION if errors else theme.NEUTRAL, *errors),
            build_labeled_field(self._url),
            build_row(
                (build_labeled_field(self._user), 1), (build_labeled_field(self._password), 1)
            ),
            build_row((self._send_earlier, 1), (certificate_button, 1)),
            build_labeled_field(self._issuer),
            build_labeled_field(self._token_url),
            build_labeled_field(self._scope),
            extra_buttons=extra_buttons,
        )

    def load_certificate(self, path: Path) -> None:
        def read() -> str:
            with translate_drive_errors():
                return read_certificate(path)

        def on_loaded(certificate: str) -> None:
            self._certificate = certificate
            self.context.show_message(tr("The certificate will be used once you save."))

        self.run_modal_job(tr("Working…"), read, on_loaded)

    def submit(self) -> None:
        url, user, password = self._url.value, self._user.value, self._password.value
        if user and not password:
            raise KioskError(
                "gui.missing_archive_password", "The archive user is set without a password."
            )
        config = ArchiveConfig(
            url,
            user,
            password,
            self._certificate,
            token_url=self._token_url.value,
            scope=self._scope.value,
            issuer=self._issuer.value,
        )
        self._save_config(config)

    def _save_config(self, config: ArchiveConfig | None) -> None:
        destinations = self.context.session.destinations
        self.run_save_job(partial(destinations.set_archive, config, self._send_earlier.isChecked()))


class OutdatedArchiveScreen(Screen):
    """The patients whose details were corrected after their photos were sent to the archive."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Image archive"))

    def on_enter(self) -> None:
        task = self.context.session.destinations.get_archive_status
        self.run_job(JobQueue.RECORDS, task, self._show_patients, JobTopic.REFRESH)

    def _show_patients(self, status: ArchiveStatus) -> None:
        if not status.outdated_patients:
            text = tr("Nothing is waiting here.")
            self.set_body(ScrollColumn(Callout(text, theme.SUCCESS, size=theme.FONT_BODY)))
            return
        explanation = Callout(
            tr("These records changed after their photos were sent."),
            theme.CAUTION,
            tr("The kiosk cannot change the archive. Ask who runs it to correct them there."),
            size=theme.FONT_BODY,
        )
        rows = (
            build_row(
                (ListItem(patient.name, format_identity(patient), None, "user"), 1),
                Button(tr("Corrected there"), partial(self._mark_corrected, patient), "check"),
            )
            for patient in status.outdated_patients[:MAX_DISPLAYED_PATIENT_COUNT]
        )
        self.set_body(ScrollColumn(explanation, *rows))

    def _mark_corrected(self, patient: Patient) -> None:
        task = partial(self.context.session.destinations.mark_archive_corrected, [patient.id])
        self.run_modal_job(tr("Saving…"), task, lambda _: self.on_enter())


class DestinationsFlow(Flow):
    def edit_workbook(self) -> None:
        task = self.context.session.destinations.get_workbook_status
        self.run_modal_job(tr("Working…"), task, self.show_workbook_form)

    def show_workbook_form(self, status: WorkbookStatus | None = None) -> None:
        screen = WorkbookScreen(self.context, status)
        screen.drive_requested.connect(partial(choose_drive, self, screen.set_drive))
        self.push_form(screen)

    def edit_archive(self) -> None:
        task = self.context.session.destinations.get_archive_status
        self.run_modal_job(tr("Working…"), task, self._show_archive_form)

    def edit_printer(self) -> None:
        self.run_modal_job(
            tr("Working…"),
            self.context.session.destinations.get_print_settings,
            lambda settings: self.push_form(PrinterScreen(self.context, settings)),
        )

    def show_outdated_patients(self) -> None:
        self.push(OutdatedArchiveScreen(self.context))

    def approve_drive(self) -> None:
        # The list is shown even for a single drive, so that one accidental tap approves nothing.
        show_drive_list(self, tr("Choose a drive"), self._on_drive_approved)

    def _show_archive_form(self, status: ArchiveStatus) -> None:
        screen = ArchiveScreen(self.context, status)
        screen.certificate_requested.connect(
            partial(
                choose_file, self, tr("Certificate"), CERTIFICATE_SUFFIXES, screen.load_certificate
            )
        )
        self.push_form(screen)

    def _on_drive_approved(self, drive: Drive) -> None:
        text = tr("Clinicians can now save letters to {drive}.", drive=drive.label)
        task = partial(self.context.session.destinations.approve_directory, drive.path)
        self.run_modal_job(tr("Saving…"), task, lambda _: self.context.show_message(text))


def _format_workbook_warning(status: WorkbookStatus) -> str | None:
    if status.directory and not status.is_mounted:
        return tr("The spreadsheet's drive is not plugged in. It catches up when it is back.")
    if status.error:
        return translate_error(status.error)
    if status.pending_count:
        return tr("Months still to be written: {count}.", count=status.pending_count)
    return None
