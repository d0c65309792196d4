"""The flow that previews a letter or a handout, saves or prints it, and records it as sent."""

from functools import partial

from dermakiosk.clinic.letters import DocumentKind, DocumentRequest, LetterContext, SavedDocument
from dermakiosk.devices.drives import Drive
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.referral import Referral, ReferralState
from dermakiosk.domain.visit import Visit
from dermakiosk.exports.letter.selection import list_referred_lesion_ids, list_visit_lesion_ids
from dermakiosk.gui.core.dialogs import MessageScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.drives import choose_drive, eject_drive
from dermakiosk.gui.shared.letter_screen import FullPreviewScreen, LetterScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle


def write_letter(
    flow: Flow,
    return_screen: Screen,
    chart: Chart,
    visit: Visit | None = None,
    *,
    lesion_id: str | None = None,
) -> None:
    """Open the letter screen over `return_screen`, for `lesion_id` or the lesions of `visit`.

    With neither, the letter covers the active referrals, and the handout the latest visit.
    """
    LetterFlow(flow.navigator).start(return_screen, chart.patient.id, visit, lesion_id)


class LetterFlow(Flow):
    _screen: LetterScreen
    _sent_referral_ids: set[str]

    def start(
        self, return_screen: Screen, patient_id: str, visit: Visit | None, lesion_id: str | None
    ) -> None:
        def show_screen(letter_context: LetterContext) -> None:
            chart = letter_context.chart
            visit_ids = [lesion_id] if lesion_id else list_visit_lesion_ids(chart, visit)
            referred_ids = [lesion_id] if lesion_id else list_referred_lesion_ids(chart, visit)
            kind = DocumentKind.LETTER if referred_ids or not visit_ids else DocumentKind.HANDOUT
            lesion_ids = {
                DocumentKind.LETTER: referred_ids or visit_ids,
                DocumentKind.HANDOUT: [*visit_ids, *referred_ids],
            }
            self._screen = screen = LetterScreen(self.context, letter_context, kind, lesion_ids)
            screen.save_requested.connect(self._on_save_requested)
            screen.print_requested.connect(self._on_print_requested)
            screen.full_preview_requested.connect(
                lambda pages: self.push(FullPreviewScreen(self.context, chart.patient, pages))
            )
            self.pop_to(return_screen, screen)

        self._sent_referral_ids = set()
        task = partial(self.context.session.letters.load_context, patient_id)
        self.run_modal_job(tr("Working…"), task, show_screen)

    def _on_save_requested(self, request: DocumentRequest) -> None:
        choose_drive(self, partial(self._save_document, request))

    def _save_document(self, request: DocumentRequest, drive: Drive) -> None:
        def on_saved(document: SavedDocument) -> None:
            lines = [tr("{file} is on {drive}.", file=document.path.name, drive=drive.label)]
            if count := document.photo_count:
                lines.append(tr("Original photos beside it: {count}.", count=count))
            if count := document.corrupt_photo_count:
                lines.append(tr("Damaged files that were left out: {count}.", count=count))
            self._show_result(request, tr("Saved."), lines, drive)

        task = partial(self.context.session.letters.save_document, request, drive.path)
        self.run_modal_job(tr("Writing. Leave the drive in…"), task, on_saved, JobQueue.IMAGES)

    def _on_print_requested(self, request: DocumentRequest) -> None:
        self.run_modal_job(
            tr("Sending to the printer…"),
            partial(self.context.session.letters.print_document, request),
            lambda _: self._show_result(
                request, tr("Sent to the printer"), [tr("Check that every page came out.")]
            ),
            JobQueue.IMAGES,
        )

    def _show_result(
        self, request: DocumentRequest, headline: str, lines: list[str], drive: Drive | None = None
    ) -> None:
        """Saving or printing does not send a referral, so the clinician is asked."""
        buttons = []
        if drive:
            eject = partial(self._eject_drive, drive)
            buttons.append(Button(tr("Eject"), eject, "unplug"))
        if referrals := self._list_unsent_referrals(request):
            lines.append(tr("Once the letter is on its way, mark the referral as sent."))
            mark_sent = partial(self._mark_sent, referrals, request.recipient)
            buttons.append(Button(tr("Mark as sent"), mark_sent, "send"))
        buttons.append(Button(tr("Done"), self.pop, "check", ButtonStyle.PRIMARY))
        self.push(
            MessageScreen(
                self.context,
                headline,
                "\n".join(lines),
                *buttons,
                severity=theme.SUCCESS,
                patient=self._screen.patient,
            )
        )

    def _eject_drive(self, drive: Drive) -> None:
        """The result stays open, because the referral may still have to be marked as sent."""
        eject_drive(self.navigator.top_screen, drive, lambda: None)

    def _list_unsent_referrals(self, request: DocumentRequest) -> list[Referral]:
        return [
            referral
            for referral in self._screen.chart.referrals
            if request.kind is DocumentKind.LETTER
            and referral.lesion_id in request.lesion_ids
            and referral.state is ReferralState.TO_SEND
            and referral.id not in self._sent_referral_ids
        ]

    def _mark_sent(self, referrals: list[Referral], recipient: str) -> None:
        service = self.context.session.referrals

        def record_states() -> None:
            for referral in referrals:
                service.record_state(referral.id, ReferralState.SENT, recipient=recipient or None)

        def on_recorded(_: None) -> None:
            self._sent_referral_ids.update(referral.id for referral in referrals)
            self.pop()
            self.context.show_message(tr("The referral is marked as sent."))

        self.run_modal_job(tr("Saving…"), record_states, on_recorded)
