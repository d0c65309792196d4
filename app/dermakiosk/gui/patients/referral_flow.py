"""Connects a referral's page and the biopsy form to the screens that they open."""

from functools import partial

from dermakiosk.domain.biopsy import Biopsy
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.referral import Referral, ReferralState
from dermakiosk.gui.core.dialogs import MenuItem
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.patients.biopsy import BiopsyScreen
from dermakiosk.gui.patients.referral import ReferralScreen
from dermakiosk.gui.patients.referral_forms import ReferralNoteScreen, ReferralStepScreen
from dermakiosk.gui.shared.letter import write_letter


def open_referral(
    flow: Flow, chart: Chart, referral: Referral, routes: Routes | None = None
) -> None:
    """With `routes`, the page's menu also leads to the lesion."""
    ReferralFlow(flow, chart, referral, routes).start()


def edit_biopsy(flow: Flow, chart: Chart, lesion: Lesion, biopsy: Biopsy | None) -> None:
    """Open the form for `biopsy`, or for a new result if it is None."""

    def remove_biopsy(biopsy: Biopsy) -> None:
        task = partial(flow.context.session.lesions.remove_biopsy, biopsy.id, biopsy)
        flow.run_modal_job(tr("Saving…"), task, flow.close_as_saved)

    form = BiopsyScreen(flow.context, chart.patient, lesion, biopsy)
    if biopsy:
        question, text = tr("Remove this result?"), tr("The audit trail keeps what it said.")
        form.removal_requested.connect(
            partial(flow.confirm, question, text, tr("Remove"), partial(remove_biopsy, biopsy))
        )
    flow.push_form(form)


class ReferralFlow(Flow):
    def __init__(
        self, parent_flow: Flow, chart: Chart, referral: Referral, routes: Routes | None
    ) -> None:
        super().__init__(parent_flow.navigator)
        self._routes = routes
        self._referrals = self.context.session.referrals
        self._screen = screen = ReferralScreen(self.context, chart.patient, referral)
        screen.step_requested.connect(self._edit_step)
        screen.outcome_requested.connect(self._edit_outcome)
        screen.disclosure_requested.connect(self._on_disclosure_requested)
        screen.chase_requested.connect(self._on_chase_requested)
        screen.letter_requested.connect(self._on_letter_requested)
        screen.menu_requested.connect(self._on_menu_requested)

    @property
    def _lesion(self) -> Lesion:
        return self._screen.chart.get_lesion(self._screen.referral.lesion_id)

    def start(self) -> None:
        self.push(self._screen)

    def _edit_step(self, state: ReferralState) -> None:
        self.push_form(ReferralStepScreen(self._screen, state))

    def _edit_outcome(self) -> None:
        edit_biopsy(self, self._screen.chart, self._lesion, self._screen.referral.outcome)

    def _edit_recipient(self) -> None:
        referral = self._screen.referral
        save = partial(self._referrals.set_recipient, referral.id)
        self.push_form(
            ReferralNoteScreen(
                self._screen, tr("Referred to"), tr("Save"), save, referral.recipient
            )
        )

    def _cancel_referral(self) -> None:
        save = partial(self._referrals.cancel_referral, self._screen.referral.id)
        field_name, verb = tr("Why is it cancelled?"), tr("Cancel the referral")
        self.push_form(ReferralNoteScreen(self._screen, field_name, verb, save))

    def _on_chase_requested(self) -> None:
        save = partial(self._referrals.log_chase, self._screen.referral.id)
        field_name = tr("Whom did you contact, and what did they say?")
        self.push_form(ReferralNoteScreen(self._screen, field_name, tr("Save"), save))

    def _on_disclosure_requested(self) -> None:
        """Passing the displayed result as `original` rejects one that was corrected since."""
        if outcome := self._screen.referral.outcome:
            task = partial(self.context.session.lesions.save_biopsy, outcome, outcome, True)
            self.run_modal_job(tr("Saving…"), task, lambda _: self._screen.on_enter())

    def _on_letter_requested(self) -> None:
        write_letter(self, self._screen, self._screen.chart, lesion_id=self._lesion.id)

    def _on_menu_requested(self) -> None:
        screen, referral, items = self._screen, self._screen.referral, []
        if self._routes:
            patient = screen.chart.patient
            action = partial(self._routes.open_lesion, screen, patient, self._lesion)
            items.append(
                MenuItem(tr("Open the lesion"), tr("Photos and decisions"), "map-pin", action)
            )
        if referral.outcome:
            items.append(MenuItem(tr("Correct the outcome"), "", "microscope", self._edit_outcome))
        if referral.is_active:
            edit_step = partial(self._edit_step, referral.state)
            items += [
                MenuItem(
                    tr("Enter the outcome"),
                    tr("With or without a biopsy"),
                    "microscope",
                    self._edit_outcome,
                ),
                MenuItem(
                    tr("Record another step"), tr("Or undo a mistake"), "list-checks", edit_step
                ),
                MenuItem(
                    tr("Cancel the referral"),
                    tr("With a reason"),
                    "circle-x",
                    self._cancel_referral,
                ),
            ]
        items.append(MenuItem(tr("Change the recipient"), "", "send", self._edit_recipient))
        self.show_menu(screen.title, items, screen.patient, closes=True)
