"""The form that enters or corrects a biopsy result."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent

from dermakiosk.domain.biopsy import Biopsy, Diagnosis
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.i18n import tr, translate_labels
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, OptionGroup, ToggleButton
from dermakiosk.gui.widgets.fields import DateField, TextField, build_labeled_field
from dermakiosk.gui.widgets.keyboard_events import hide_keyboard
from dermakiosk.gui.widgets.layout import build_row
from dermakiosk.gui.widgets.list_items import Badge
from dermakiosk.presentation.labels import DIAGNOSIS_LABELS, MARGIN_LABELS
from dermakiosk.presentation.status import format_histology


def format_biopsy(biopsy: Biopsy) -> str:
    """Return the diagnosis, with any Breslow depth and margins."""
    return format_histology(biopsy, tr, QLocale().decimalPoint())


def get_biopsy_badge(biopsy: Biopsy) -> Badge:
    if biopsy.needs_disclosure:
        return tr("Not told"), theme.ALERT
    return tr("Outcome"), theme.ALERT if biopsy.diagnosis.is_malignant else theme.NEUTRAL


class BiopsyScreen(FormScreen):
    removal_requested = Signal()

    def __init__(
        self, context: ScreenContext, patient: Patient, lesion: Lesion, original: Biopsy | None
    ) -> None:
        super().__init__(context, format_site(lesion), patient)
        self._lesion, self._original = lesion, original
        self._diagnosis = OptionGroup(
            translate_labels(DIAGNOSIS_LABELS),
            original.diagnosis if original else None,
            column_count=4,
        )
        self._date = DateField(tr("Date of the biopsy"), original.taken_on if original else None)
        self._notes = TextField(tr("Notes"), original.notes if original else "")
        self._is_disclosed = ToggleButton(
            tr("The patient has been told"), bool(original and original.told_on)
        )
        breslow_mm = original.breslow_mm if original else None
        self._breslow = TextField(
            tr("Breslow depth (mm)"),
            QLocale().toString(breslow_mm) if breslow_mm else "",
            Qt.InputMethodHint.ImhPreferNumbers,
        )
        self._margins = OptionGroup(
            translate_labels(MARGIN_LABELS), original.margins if original else None, optional=True
        )
        self._diagnosis.changed.connect(partial(self._is_disclosed.setChecked, False))
        self._diagnosis.changed.connect(self._update_enabled_fields)
        self._update_enabled_fields()
        extra_buttons: list[Button] = [self._is_disclosed]
        if original:
            extra_buttons.append(Button(tr("Remove"), self.removal_requested.emit, "trash-2"))
        self.set_form(
            tr("Save"),
            build_row(
                (build_labeled_field(self._date), 2),
                (build_labeled_field(self._margins, tr("Margins")), 3),
                spacing=20,
            ),
            build_labeled_field(self._diagnosis, tr("Biopsy result")),
            build_row(
                (build_labeled_field(self._breslow), 1), (build_labeled_field(self._notes), 3)
            ),
            extra_buttons=extra_buttons,
        )
        self.track_unsaved_changes()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter does not submit, because the keyboard covers the disclosure toggle."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            hide_keyboard(self)

    def submit(self) -> None:
        diagnosis, taken_on = self._diagnosis.value, self._date.value
        if diagnosis is None or taken_on is None:
            raise KioskError(
                "examination.incomplete_biopsy", "diagnosis and taken_on are required."
            )
        biopsy = replace(
            self._original
            or Biopsy(lesion_id=self._lesion.id, diagnosis=diagnosis, taken_on=taken_on),
            diagnosis=diagnosis,
            taken_on=taken_on,
            notes=self._notes.value,
            breslow_mm=self._parse_breslow_mm() if self._breslow.isEnabled() else None,
            margins=self._margins.value if self._margins.isEnabled() else None,
        )
        save_biopsy = self.context.session.lesions.save_biopsy
        self.run_save_job(
            partial(save_biopsy, biopsy, self._original, self._is_disclosed.isChecked())
        )

    def _update_enabled_fields(self) -> None:
        self._breslow.setEnabled(self._diagnosis.value is Diagnosis.MELANOMA)
        self._margins.setEnabled(self._diagnosis.value is not Diagnosis.NOT_BIOPSIED)

    def _parse_breslow_mm(self) -> float | None:
        """Accept a decimal point or a decimal comma in every language."""
        text = self._breslow.value.lower().removesuffix("mm").replace(",", ".")
        try:
            return float(text) if text else None
        except ValueError:
            raise KioskError("biopsy.breslow_not_number", "breslow_mm is not a number.") from None
