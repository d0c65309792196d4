"""The clinician's structured findings, entered beside the photo."""

from PySide6.QtCore import QLocale, Qt, Signal

from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings, validate_findings
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_labels
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle, OptionGroup, ToggleButton
from dermakiosk.gui.widgets.fields import TextField, build_labeled_field
from dermakiosk.gui.widgets.keyboard_events import hide_keyboard
from dermakiosk.gui.widgets.labels import StatusMessage
from dermakiosk.gui.widgets.layout import ScrollColumn, build_grid, build_row, wrap_layout
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.presentation.labels import (
    CHECKLIST_LABELS,
    CLINICAL_DIAGNOSIS_LABELS,
    DURATION_LABELS,
)


class FindingsScreen(Screen):
    findings_submitted = Signal(object)

    def __init__(
        self,
        context: ScreenContext,
        patient: Patient,
        findings: ClinicalFindings | None,
        view: PhotoView | None,
    ) -> None:
        super().__init__(context, tr("Your findings"), patient)
        findings = findings or ClinicalFindings()
        self._item_toggles = {
            item: ToggleButton(tr(label), item in (findings.checklist or ()), self._on_item_toggled)
            for item, label in CHECKLIST_LABELS.items()
        }
        self._none_toggle = ToggleButton(
            tr("None of these"), findings.checklist == frozenset(), self._on_none_toggled
        )
        size_text = "" if findings.size_mm is None else QLocale().toString(findings.size_mm)
        self._size = TextField(tr("Size in mm"), size_text, Qt.InputMethodHint.ImhPreferNumbers)
        self._size.textChanged.connect(self._show_score)
        self._duration = OptionGroup(
            translate_labels(DURATION_LABELS), findings.duration, column_count=2, optional=True
        )
        self._diagnosis = OptionGroup(
            translate_labels(CLINICAL_DIAGNOSIS_LABELS),
            findings.diagnosis,
            column_count=2,
            optional=True,
        )
        checklist = build_grid([*self._item_toggles.values(), self._none_toggle], 2)
        checklist.setContentsMargins(0, 0, 0, 0)
        form = ScrollColumn(
            build_labeled_field(wrap_layout(checklist), tr("7-point checklist")),
            build_labeled_field(self._size),
            build_labeled_field(self._duration, tr("Present for")),
            build_labeled_field(self._diagnosis, tr("Your diagnosis")),
        )
        self.set_body(build_row((view, 2) if view else None, (form, 3)))
        self._score = StatusMessage()
        self.set_actions(
            (self._score, 1), Button(tr("Done"), self._emit_findings, "check", ButtonStyle.PRIMARY)
        )
        self._show_score()
        self.track_unsaved_changes()

    def _emit_findings(self) -> None:
        hide_keyboard(self)
        findings = self._read_findings(self._parse_size_mm())
        validate_findings(findings)
        self.findings_submitted.emit(findings)

    def _parse_size_mm(self) -> float | None:
        if not self._size.value:
            return None
        try:
            return float(self._size.value.lower().removesuffix("mm").replace(",", "."))
        except ValueError:
            raise KioskError("examination.invalid_size", "size_mm is not a number.") from None

    def _read_findings(self, size_mm: float | None) -> ClinicalFindings:
        items: frozenset[ChecklistItem] = frozenset(
            item for item, toggle in self._item_toggles.items() if toggle.isChecked()
        )
        return ClinicalFindings(
            size_mm=size_mm,
            duration=self._duration.value,
            diagnosis=self._diagnosis.value,
            checklist=items if items or self._none_toggle.isChecked() else None,
        )

    def _on_item_toggled(self) -> None:
        self._none_toggle.setChecked(False)
        self._show_score()

    def _on_none_toggled(self) -> None:
        for toggle in self._item_toggles.values():
            toggle.setChecked(False)
        self._show_score()

    def _show_score(self) -> None:
        try:
            findings = self._read_findings(self._parse_size_mm())
        except KioskError:  # The size is still being typed.
            findings = self._read_findings(None)
        if (score := findings.checklist_score) is None:
            self._score.show_message(tr("The checklist is not filled in."), theme.NEUTRAL)
        elif findings.warrants_review:
            text = tr("Checklist score {score}: warrants review.", score=score)
            self._score.show_message(text, theme.CAUTION)
        else:
            self._score.show_message(tr("Checklist score {score}.", score=score), theme.NEUTRAL)
