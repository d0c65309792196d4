"""The screens that preview a referral letter or a handout, and select what it covers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from dermakiosk.clinic.letters import DocumentKind, DocumentRequest, LetterContext
from dermakiosk.domain.patient import Patient
from dermakiosk.exports.letter.selection import build_cases, can_include_photos, select_enclosures
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ListScreen
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import LANGUAGES, get_language, get_translator, tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import (
    Action,
    Button,
    ButtonStyle,
    OptionGroup,
    ToggleButton,
    TouchButton,
)
from dermakiosk.gui.widgets.fields import NotesField, build_labeled_field
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import ScrollColumn, build_row, wrap_layout
from dermakiosk.gui.widgets.theme import px

PREVIEW_DPI = 120
"""At 800×480. A page is then slightly wider than the screen."""
PREVIEW_DELAY_MS = 700


class PagePreview(TouchButton):
    """A page, scaled to the available width."""

    def __init__(self, image: QImage, action: Action | None = None) -> None:
        super().__init__(tr("Preview"), action)
        self._image = self._scaled_image = image
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = round(self.width() * self._image.height() / self._image.width())
        self._scaled_image = self._image.smoothScaled(self.width(), height)
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._scaled_image)


class FullPreviewScreen(ListScreen):
    def __init__(self, context: ScreenContext, patient: Patient, pages: Sequence[QImage]) -> None:
        super().__init__(context, tr("Preview"), *map(PagePreview, pages), patient=patient)


class LetterScreen(Screen):
    """`save_requested` and `print_requested` carry a `DocumentRequest`."""

    save_requested = Signal(object)
    print_requested = Signal(object)
    full_preview_requested = Signal(object)

    def __init__(
        self,
        context: ScreenContext,
        letter_context: LetterContext,
        kind: DocumentKind,
        lesion_ids: Mapping[DocumentKind, Collection[str]],
    ) -> None:
        """`lesion_ids` has the lesions that each kind of document initially covers."""
        self.chart = chart = letter_context.chart
        super().__init__(context, tr("Letter and handout"), chart.patient)
        self._selected_ids = {key: set(ids) for key, ids in lesion_ids.items()}
        self._has_clinic_details = bool(letter_context.clinic_details.name)
        cases = build_cases(chart, [lesion.id for lesion in chart.lesions])
        kinds = {DocumentKind.LETTER: tr("Letter"), DocumentKind.HANDOUT: tr("Handout")}
        self._kind = OptionGroup(kinds, kind)
        self._lesion_buttons = {
            case.lesion.id: ToggleButton(
                format_site(replace(case.lesion, label="")),
                action=partial(self._on_lesion_toggled, case.lesion.id),
            )
            for case in cases
        }
        recipients = (
            case.referral.recipient
            for case in cases
            if case.referral and case.lesion.id in lesion_ids[DocumentKind.LETTER]
        )
        recipient = next(filter(None, recipients), letter_context.clinic_details.default_recipient)
        self._recipient = NotesField(tr("Addressee"), recipient)
        self._recipient_row = wrap_layout(build_labeled_field(self._recipient))
        self._enclosures = ToggleButton(
            tr("Add wide photos and thermal tests"), not cases, self._refresh
        )
        language = chart.patient.language if chart.patient.language in LANGUAGES else None
        self._language = OptionGroup(LANGUAGES, language or get_language(), column_count=2)
        self._pages = ScrollColumn()
        self._output_buttons = self._build_output_buttons(letter_context)
        self._preview_timer = QTimer(self, interval=PREVIEW_DELAY_MS, singleShot=True)
        self._preview_timer.timeout.connect(self._refresh)
        self._recipient.textChanged.connect(self._preview_timer.start)
        self._kind.changed.connect(self._refresh)
        self._language.changed.connect(self._refresh)
        options = ScrollColumn(
            self._kind,
            *self._lesion_buttons.values(),
            self._recipient_row,
            self._enclosures,
            self._language,
        )
        self.set_body(build_row((self._pages, 3), (options, 2)))
        self._page_count = build_caption("")
        self.set_actions((self._page_count, 1), *self._output_buttons)
        self._refresh()

    def build_request(self) -> DocumentRequest:
        kind = self._kind.value or DocumentKind.LETTER
        language = self._language.value if kind is DocumentKind.HANDOUT else None
        return DocumentRequest(
            patient_id=self.chart.patient.id,
            lesion_ids=tuple(self._selected_ids[kind]),
            kind=kind,
            recipient=self._recipient.value,
            has_enclosures=self._enclosures.isChecked(),
            translate=get_translator(language or get_language()),
            decimal_point=QLocale().decimalPoint(),
        )

    def _build_output_buttons(self, letter_context: LetterContext) -> list[Button]:
        has_printer = letter_context.print_settings.printer is not None
        save_button = Button(
            tr("Save to a drive"),
            lambda: self.save_requested.emit(self.build_request()),
            "usb",
            ButtonStyle.PLAIN if has_printer else ButtonStyle.PRIMARY,
        )
        if not has_printer:
            return [save_button]
        print_button = Button(
            tr("Print"),
            lambda: self.print_requested.emit(self.build_request()),
            "printer",
            ButtonStyle.PRIMARY,
        )
        return [save_button, print_button]

    def _on_lesion_toggled(self, lesion_id: str) -> None:
        self._selected_ids[self.build_request().kind] ^= {lesion_id}
        self._refresh()

    def _refresh(self) -> None:
        """Show the options of the selected kind of document, and render it in the background."""
        self._preview_timer.stop()
        request = self.build_request()
        is_letter = request.kind is DocumentKind.LETTER
        enclosures = select_enclosures(self.chart, build_cases(self.chart, request.lesion_ids))
        can_enclose = is_letter and bool(enclosures) and can_include_photos(self.chart)
        has_content = bool(request.lesion_ids) or (can_enclose and request.has_enclosures)
        for lesion_id, button in self._lesion_buttons.items():
            button.setChecked(lesion_id in request.lesion_ids)
        self._recipient_row.setHidden(not is_letter)
        self._enclosures.setHidden(not can_enclose)
        self._language.setHidden(is_letter)
        for output_button in self._output_buttons:
            output_button.setEnabled(has_content)
        # A stale preview must not stay beside options that it does not match.
        self._pages.set_items(Callout(tr("Working…"), theme.NEUTRAL, size=theme.FONT_BODY))
        letters, dpi = self.context.session.letters, px(PREVIEW_DPI)

        def render_pages() -> list[QImage]:
            pages = letters.preview_document(request, dpi) if has_content else []
            return [QImage.fromData(page) for page in pages]

        self.run_job(JobQueue.IMAGES, render_pages, self._show_pages, JobTopic.PREVIEW)

    def _show_pages(self, pages: list[QImage]) -> None:
        warning = None
        if not pages:
            warning = tr("Choose at least one lesion.")
        elif not self._has_clinic_details:
            warning = tr("An administrator can add the clinic's details.")
        show_full_preview = partial(self.full_preview_requested.emit, pages)
        self._pages.set_items(
            Callout(warning, theme.CAUTION, size=theme.FONT_BODY) if warning else None,
            *(PagePreview(page, show_full_preview) for page in pages),
        )
        caption = tr("Pages: {count}. Tap one to enlarge it.", count=len(pages))
        self._page_count.setText(caption if pages else "")
