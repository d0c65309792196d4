"""The flows that move a capture, merge two records and erase a patient."""

from functools import partial

from dermakiosk.clinic.corrections import ErasureReport
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_identity
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.patients.corrections import (
    ErasePatientScreen,
    ErasureReportScreen,
    MoveTargetScreen,
)
from dermakiosk.gui.patients.search import PatientSearchScreen
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.presentation.formatting import join_labels


class MoveCaptureFlow(Flow):
    """Ends at the patient list, because the open screens may show the capture's old owner."""

    def __init__(self, navigator: Navigator, patient: Patient | None, capture: Capture) -> None:
        super().__init__(navigator)
        self._source_patient, self._capture = patient, capture

    def start(self) -> None:
        self.confirm_if_unsaved(self._show_search)

    def _show_search(self) -> None:
        screen = PatientSearchScreen(self.context, tr("Whose photo is it?"), self._source_patient)
        screen.patient_selected.connect(self._on_patient_selected)
        self.push(screen)

    def _on_patient_selected(self, patient: Patient) -> None:
        screen = MoveTargetScreen(self.context, patient, self._capture)
        screen.target_selected.connect(self._on_target_selected)
        self.push(screen)

    def _on_target_selected(self, patient: Patient, lesion: Lesion | None) -> None:
        if self._capture.lesion_id:
            text = tr(
                "Its result is not recalculated. Take a new photo if the age or site differs."
            )
            text += "\n" + tr(
                "The decision and notes stay on the old lesion: discharge it if they do not apply. "
                "A referral or a follow-up date is also copied with the photo."
            )
        else:
            text = tr("Its comparison with other photos, and its links to lesions, are dropped.")
        question = tr("Move the photo to {name}?", name=patient.name)
        self.confirm(question, text, tr("Move"), partial(self._move_capture, patient, lesion))

    def _move_capture(self, patient: Patient, lesion: Lesion | None) -> None:
        def on_moved(_: Capture) -> None:
            self.go_home()
            text = tr("The photo is now in the record of {name}.", name=patient.name)
            if self._capture.archived:
                text += " " + tr("The image archive keeps its old copy: tell who runs it.")
            self.context.show_message(text)

        corrections = self.context.session.corrections
        task = partial(corrections.move_capture, self._capture.id, patient.id, lesion)
        self.run_modal_job(tr("Saving…"), task, on_moved)


class MergePatientsFlow(Flow):
    """Merges another record into the one that `return_screen` shows."""

    def __init__(self, navigator: Navigator, return_screen: ChartScreen) -> None:
        super().__init__(navigator)
        self._return_screen, self._retained = return_screen, return_screen.chart.patient

    def start(self) -> None:
        title = tr("Find this patient's other record")
        screen = PatientSearchScreen(self.context, title, self._retained)
        screen.patient_selected.connect(self._on_patient_selected)
        self.push(screen)

    def _on_patient_selected(self, duplicate: Patient) -> None:
        if duplicate.id == self._retained.id:
            raise KioskError("examination.merge_same_record", "The two patient ids are equal.")
        text = tr(
            "{other}\nbecomes part of\n{keep}\nThis cannot be undone.",
            other=join_labels(duplicate.name, format_identity(duplicate)),
            keep=join_labels(self._retained.name, format_identity(self._retained)),
        )
        merge = partial(self._merge_patients, duplicate)
        self.confirm(tr("Are these the same person?"), text, tr("Merge"), merge)

    def _merge_patients(self, duplicate: Patient) -> None:
        corrections = self.context.session.corrections
        task = partial(corrections.merge_patients, self._retained.id, duplicate.id)
        self.run_modal_job(tr("Saving…"), task, self._on_merged)

    def _on_merged(self, _: Patient) -> None:
        self.pop_to(self._return_screen)
        self.context.show_message(tr("The two records are now one."))


class ErasePatientFlow(Flow):
    def __init__(self, navigator: Navigator, patient_screen: ChartScreen) -> None:
        super().__init__(navigator)
        self._chart = patient_screen.chart

    def start(self) -> None:
        screen = ErasePatientScreen(self.context, self._chart)
        screen.erasure_confirmed.connect(self._on_erasure_confirmed)
        screen.canceled.connect(self.pop)
        self.push(screen)

    def _on_erasure_confirmed(self) -> None:
        task = partial(self.context.session.corrections.erase_patient, self._chart.patient.id)
        self.run_modal_job(tr("Working…"), task, self._on_erased)

    def _on_erased(self, report: ErasureReport) -> None:
        screen = ErasureReportScreen(self.context, report)
        screen.dismissed.connect(self.pop)
        self.go_home(screen)
