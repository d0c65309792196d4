"""The entry points of the patient feature, and the flows of its page, form and worklist."""

from functools import partial

from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.task import Task, find_task_referral
from dermakiosk.domain.worklist import WorklistEntry, WorklistSection
from dermakiosk.gui.core.dialogs import MenuItem
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.patients.correction_flows import (
    ErasePatientFlow,
    MergePatientsFlow,
    MoveCaptureFlow,
)
from dermakiosk.gui.patients.lesion_flow import LesionFlow
from dermakiosk.gui.patients.patient import PatientScreen
from dermakiosk.gui.patients.referral_flow import open_referral
from dermakiosk.gui.patients.registration import DuplicatePatientsScreen, PatientFormScreen
from dermakiosk.gui.patients.worklist import WorklistScreen
from dermakiosk.gui.shared.letter import write_letter


def open_patient(navigator: Navigator, routes: Routes, patient: Patient) -> None:
    PatientFlow(navigator, routes, patient).start(navigator.screens[0])


def register_patient(navigator: Navigator, routes: Routes, initial_patient: Patient) -> None:
    RegistrationFlow(navigator, routes, initial_patient).start()


def open_lesion(
    navigator: Navigator, routes: Routes, return_screen: Screen, patient: Patient, lesion: Lesion
) -> None:
    LesionFlow(navigator, routes, patient, lesion).start(return_screen)


def move_capture(
    navigator: Navigator, routes: Routes, capture_screen: Screen, capture: Capture
) -> None:
    MoveCaptureFlow(navigator, capture_screen.patient, capture).start()


def open_worklist(
    navigator: Navigator, routes: Routes, section: WorklistSection | None = None
) -> None:
    WorklistFlow(navigator, routes, section).start()


class WorklistFlow(Flow):
    """Opens each task at the screen on which it is closed."""

    def __init__(
        self, navigator: Navigator, routes: Routes, section: WorklistSection | None
    ) -> None:
        super().__init__(navigator)
        self._routes = routes
        self._screen = WorklistScreen(self.context, section)
        self._screen.entry_selected.connect(self._on_entry_selected)

    def start(self) -> None:
        self.push(self._screen)

    def _on_entry_selected(self, entry: WorklistEntry) -> None:
        task = partial(self.context.session.patients.open_chart, entry.patient.id)
        self.run_modal_job(tr("Working…"), task, partial(self._open_task, entry.task))

    def _open_task(self, task: Task, chart: Chart) -> None:
        routes = self._routes
        if referral := find_task_referral(chart, task):
            open_referral(self, chart, referral, routes)
        elif task.lesion_id:
            PatientFlow(self.navigator, routes, chart.patient).start(self._screen)
            lesion = chart.get_lesion(task.lesion_id)
            routes.open_lesion(self.navigator.top_screen, chart.patient, lesion)
        elif task.subject_id and task.spot_number is not None:
            PatientFlow(self.navigator, routes, chart.patient).start(self._screen)
            routes.open_spot(chart, chart.get_capture(task.subject_id), task.spot_number)


class PatientFlow(Flow):
    """Connects a patient's page to the screens that it opens."""

    def __init__(self, navigator: Navigator, routes: Routes, patient: Patient) -> None:
        super().__init__(navigator)
        self._routes = routes
        self._screen = screen = PatientScreen(self.context, patient)
        screen.lesion_selected.connect(
            lambda lesion: routes.open_lesion(screen, screen.chart.patient, lesion)
        )
        screen.capture_selected.connect(lambda capture: routes.open_capture(screen.chart, capture))
        screen.new_lesion_requested.connect(lambda: routes.examine_new_lesion(screen, screen.chart))
        screen.wide_photo_requested.connect(lambda: routes.take_wide_photo(screen, screen.chart))
        screen.letter_requested.connect(lambda: write_letter(self, screen, screen.chart))
        screen.menu_requested.connect(self._on_menu_requested)

    def start(self, return_screen: Screen) -> None:
        self.pop_to(return_screen, self._screen)

    def _on_menu_requested(self) -> None:
        screen, navigator = self._screen, self.navigator
        items = [
            MenuItem(
                tr("Correct the record"),
                tr("Name, birth date, consent"),
                "pencil",
                self._edit_patient,
            ),
            MenuItem(
                tr("Merge two records"),
                tr("If registered twice"),
                "merge",
                lambda: MergePatientsFlow(navigator, screen).start(),
            ),
        ]
        if self.context.session.is_administrator:
            items += [
                MenuItem(
                    tr("Audit trail"),
                    tr("Who did what, and when"),
                    "scroll-text",
                    partial(self._routes.open_audit_trail, screen.chart.patient),
                ),
                MenuItem(
                    tr("Erase this patient"),
                    tr("With every photo, for good"),
                    "trash-2",
                    lambda: ErasePatientFlow(navigator, screen).start(),
                ),
            ]
        self.show_menu(tr("More"), items, screen.patient, closes=True)

    def _edit_patient(self) -> None:
        original = self._screen.chart.patient

        def save_patient(edited: Patient) -> None:
            task = partial(self.context.session.patients.correct_patient, edited, original)
            self.run_modal_job(tr("Saving…"), task, self.close_as_saved)

        form = PatientFormScreen(self.context, original)
        form.patient_submitted.connect(save_patient)
        self.push(form)


class RegistrationFlow(Flow):
    """Ends at the page of the new patient, or of the existing one who is the same person."""

    def __init__(self, navigator: Navigator, routes: Routes, initial_patient: Patient) -> None:
        super().__init__(navigator)
        self._open_patient = partial(open_patient, navigator, routes)
        self._form = PatientFormScreen(self.context, initial_patient)
        self._form.patient_submitted.connect(self._on_patient_submitted)

    def start(self) -> None:
        self.push(self._form)

    def _on_patient_submitted(self, patient: Patient) -> None:
        task = partial(self.context.session.patients.find_likely_duplicates, patient)
        self.run_modal_job(tr("Saving…"), task, partial(self._on_duplicates_found, patient))

    def _on_duplicates_found(self, patient: Patient, duplicates: list[Patient]) -> None:
        if not duplicates:
            self._register_patient(patient)
            return
        screen = DuplicatePatientsScreen(self.context, patient, duplicates)
        screen.existing_patient_selected.connect(self._open_patient)
        screen.registration_confirmed.connect(partial(self._register_patient, patient))
        self.push(screen)

    def _register_patient(self, patient: Patient) -> None:
        self.pop_to(self._form)
        task = partial(self.context.session.patients.register_patient, patient)
        self.run_modal_job(tr("Saving…"), task, self._open_patient)
