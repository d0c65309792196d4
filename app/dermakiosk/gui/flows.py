"""The home screen's flow, the main menu, and the routes between the feature packages."""

from collections.abc import Callable
from functools import partial

from dermakiosk.clinic.authorization import Permission
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.admin.accounts import AccountsFlow
from dermakiosk.gui.admin.audit import AuditScreen
from dermakiosk.gui.admin.benchmark import BenchmarkFlow
from dermakiosk.gui.admin.clinic_settings import ClinicSettingsFlow
from dermakiosk.gui.admin.clock import ClockFlow
from dermakiosk.gui.admin.destinations import DestinationsFlow
from dermakiosk.gui.admin.export import ExportFlow
from dermakiosk.gui.admin.health import HealthFlow
from dermakiosk.gui.admin.outcomes import OutcomesScreen
from dermakiosk.gui.admin.patient_import import PatientImportFlow
from dermakiosk.gui.admin.preferences import PreferencesFlow
from dermakiosk.gui.admin.shutdown import ShutdownFlow
from dermakiosk.gui.admin.storage import StorageFlow
from dermakiosk.gui.admin.update import UpdateFlow
from dermakiosk.gui.bodymap import flow as bodymap_flow
from dermakiosk.gui.core.dialogs import MenuItem
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination import flow as examination_flow
from dermakiosk.gui.i18n import LANGUAGES, tr
from dermakiosk.gui.patients import flow as patients_flow
from dermakiosk.gui.patients.home import HomeScreen
from dermakiosk.gui.shared.credentials import show_recovery_code
from dermakiosk.gui.shared.drives import show_drive_list
from dermakiosk.gui.thermal import flow as thermal_flow

_CAPTURE_OPENERS = {
    CaptureKind.CLOSE_UP: examination_flow.open_capture,
    CaptureKind.WIDE: bodymap_flow.open_capture,
    CaptureKind.THERMAL: thermal_flow.open_capture,
}


class KioskRoutes:
    """Implements `core.routes.Routes` for one account's navigator."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator

    def open_lesion(self, return_screen: Screen, patient: Patient, lesion: Lesion) -> None:
        patients_flow.open_lesion(self._navigator, self, return_screen, patient, lesion)

    def open_capture(self, chart: Chart, capture: Capture) -> None:
        _CAPTURE_OPENERS[capture.kind](self._navigator, self, chart, capture)

    def open_spot(self, chart: Chart, capture: Capture, spot_number: int) -> None:
        bodymap_flow.open_spot(self._navigator, self, chart, capture, spot_number)

    def move_capture(self, capture_screen: Screen, capture: Capture) -> None:
        patients_flow.move_capture(self._navigator, self, capture_screen, capture)

    def examine_new_lesion(self, return_screen: Screen, chart: Chart) -> None:
        examination_flow.examine_new_lesion(self._navigator, self, return_screen, chart)

    def examine_lesion(
        self,
        return_screen: Screen,
        chart: Chart,
        lesion: Lesion,
        after_save: Callable[[], object] | None = None,
        starts_at_drive: bool = False,
    ) -> None:
        examination_flow.examine_lesion(
            self._navigator, self, return_screen, chart, lesion, after_save, starts_at_drive
        )

    def decide_lesion(self, return_screen: Screen, chart: Chart, lesion: Lesion) -> None:
        examination_flow.decide_lesion(self._navigator, self, return_screen, chart, lesion)

    def take_wide_photo(
        self, return_screen: Screen, chart: Chart, photo_data: bytes | None = None
    ) -> None:
        bodymap_flow.take_wide_photo(self._navigator, self, return_screen, chart, photo_data)

    def start_thermal_test(self, return_screen: Screen, chart: Chart, lesion: Lesion) -> None:
        thermal_flow.start_thermal_test(self._navigator, self, return_screen, chart, lesion)

    def open_audit_trail(self, patient: Patient) -> None:
        self._navigator.push(AuditScreen(self._navigator.context, patient))


class MainFlow(Flow):
    """`has_unsaved_work` covers every account on the kiosk."""

    def __init__(self, navigator: Navigator, has_unsaved_work: Callable[[], bool]) -> None:
        super().__init__(navigator)
        self._routes = KioskRoutes(navigator)
        self._has_unsaved_work = has_unsaved_work

    def start(self, recovery_code: str | None = None) -> None:
        """Open the home screen. A new clinic first sees `recovery_code` and the workbook form."""
        navigator, routes = self.navigator, self._routes
        home = HomeScreen(self.context)
        home.patient_selected.connect(partial(patients_flow.open_patient, navigator, routes))
        home.registration_requested.connect(
            partial(patients_flow.register_patient, navigator, routes)
        )
        home.worklist_requested.connect(partial(patients_flow.open_worklist, navigator, routes))
        home.menu_requested.connect(self._show_main_menu)
        home.storage_requested.connect(lambda: StorageFlow(navigator).start())
        home.outdated_archive_requested.connect(
            lambda: DestinationsFlow(navigator).show_outdated_patients()
        )
        self.push(home)
        if recovery_code:
            DestinationsFlow(navigator).show_workbook_form()
            show_recovery_code(self, recovery_code)

    # fmt: off
    def _show_main_menu(self) -> None:
        navigator = self.navigator
        items = [
            MenuItem(tr("Backup and free space"), tr("Weekly, to a USB drive"),
                     "hard-drive-download", StorageFlow(navigator).start),
            MenuItem(tr("USB drives"), tr("Eject one safely"),
                     "usb", partial(show_drive_list, self, tr("USB drives"))),
            MenuItem(tr("Date and time"), tr("Check or set the clock"),
                     "clock", ClockFlow(navigator).start),
            MenuItem(tr("Change my password"), "",
                     "key-round", AccountsFlow(navigator).change_own_password),
            MenuItem(tr("Unlock with a PIN"), tr("Quicker than the password"),
                     "lock", AccountsFlow(navigator).set_own_pin),
            MenuItem(tr("Health check"), tr("Models, camera, power"),
                     "activity", HealthFlow(navigator).start),
        ]
        if self.context.session.has_permission(Permission.REVIEW):
            items.insert(2, MenuItem(tr("Referrals and biopsies"), tr("How the kiosk does here"),
                                     "chart-column",
                                     lambda: self.push(OutcomesScreen(self.context))))
        if self.context.session.is_administrator:
            items.append(MenuItem(tr("Administration"), tr("Accounts, language, data"),
                                  "settings", self._show_administration_menu))
        items.append(MenuItem(tr("Shut down"), tr("Before unplugging"),
                              "power", ShutdownFlow(navigator, self._has_unsaved_work).start))
        self.show_menu(tr("Menu"), items)

    def _show_administration_menu(self) -> None:
        navigator = self.navigator
        accounts, destinations = AccountsFlow(navigator), DestinationsFlow(navigator)
        preferences, settings = PreferencesFlow(navigator), ClinicSettingsFlow(navigator)
        items = [
            MenuItem(tr("Accounts"), tr("Add, disable, reset"),
                     "users", accounts.show_accounts),
            MenuItem(tr("Language"), ", ".join(LANGUAGES.values()),
                     "languages", preferences.edit_language),
            MenuItem(tr("Clinic details"), tr("Printed on letters"),
                     "hospital", settings.edit_clinic_details),
            MenuItem(tr("Overdue limits"), tr("How long referrals may wait"),
                     "clock-alert", settings.edit_overdue_limits),
            MenuItem(tr("Spreadsheet"), tr("Where visits are copied"),
                     "table", destinations.edit_workbook),
            MenuItem(tr("Approve a drive"), tr("For referral letters"),
                     "usb", destinations.approve_drive),
            MenuItem(tr("Printer and paper"), tr("For letters and handouts"),
                     "printer", destinations.edit_printer),
            MenuItem(tr("Audit trail"), tr("Who did what, and when"),
                     "scroll-text", lambda: self.push(AuditScreen(self.context))),
            MenuItem(tr("Image archive"), tr("Send photos by DICOMweb"),
                     "server", destinations.edit_archive),
            MenuItem(tr("Import patients"), tr("From a CSV or Excel file"),
                     "download", PatientImportFlow(navigator).start),
            MenuItem(tr("Export"), tr("Everything, or a training set"),
                     "upload", ExportFlow(navigator).start),
            MenuItem(tr("Recovery code"), tr("Make a new code"),
                     "life-buoy", accounts.replace_recovery_code),
            MenuItem(tr("Screen lock"), tr("When nobody is here"),
                     "lock", preferences.edit_idle_timeout),
            MenuItem(tr("Update"), tr("From a USB drive"),
                     "package", UpdateFlow(navigator, self._has_unsaved_work).start),
            MenuItem(tr("Benchmark"), tr("Speed, memory, power"),
                     "gauge", BenchmarkFlow(navigator).start),
        ]
        self.show_menu(tr("Administration"), items)
    # fmt: on
