"""Connects a lesion's page to the screens that it opens."""

from functools import partial

from dermakiosk.clinic.authorization import Permission
from dermakiosk.domain.biopsy import Biopsy
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import LesionObservation
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.referral import Referral
from dermakiosk.gui.core.dialogs import MenuItem
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.patients.lesion import LesionScreen
from dermakiosk.gui.patients.referral_flow import edit_biopsy, open_referral
from dermakiosk.gui.shared.body_site import BodySiteScreen
from dermakiosk.gui.shared.comparison import show_history_comparison


class LesionFlow(Flow):
    def __init__(
        self, navigator: Navigator, routes: Routes, patient: Patient, lesion: Lesion
    ) -> None:
        super().__init__(navigator)
        self._routes = routes
        self._screen = screen = LesionScreen(self.context, patient, lesion)
        screen.capture_selected.connect(self._on_capture_selected)
        screen.referral_selected.connect(self._on_referral_selected)
        screen.biopsy_selected.connect(self._on_biopsy_selected)
        screen.comparison_requested.connect(self._on_comparison_requested)
        screen.decision_requested.connect(self._on_decision_requested)
        screen.photo_requested.connect(self._on_photo_requested)
        screen.menu_requested.connect(self._on_menu_requested)

    def start(self, return_screen: Screen) -> None:
        self.pop_to(return_screen, self._screen)

    def _on_capture_selected(self, capture: Capture) -> None:
        self._routes.open_capture(self._screen.chart, capture)

    def _on_photo_requested(self, is_on_drive: bool) -> None:
        screen = self._screen
        self._routes.examine_lesion(
            screen, screen.chart, screen.lesion, starts_at_drive=is_on_drive
        )

    def _on_comparison_requested(self, observations: list[LesionObservation]) -> None:
        show_history_comparison(self, self._screen.title, self._screen.chart.patient, observations)

    def _on_referral_selected(self, referral: Referral) -> None:
        open_referral(self, self._screen.chart, referral)

    def _on_biopsy_selected(self, biopsy: Biopsy | None) -> None:
        edit_biopsy(self, self._screen.chart, self._screen.lesion, biopsy)

    def _on_decision_requested(self) -> None:
        self._routes.decide_lesion(self._screen, self._screen.chart, self._screen.lesion)

    def _on_menu_requested(self) -> None:
        screen = self._screen
        items = [
            MenuItem(
                tr("Thermal test"),
                tr("Cool it, and record it rewarming"),
                "thermometer",
                partial(self._routes.start_thermal_test, screen, screen.chart, screen.lesion),
            ),
        ]
        if self.context.session.has_permission(Permission.REVIEW):
            title, detail = tr("Site on the body"), tr("See or correct it")
            items.append(MenuItem(title, detail, "map-pin", self._edit_site))
        self.show_menu(screen.title, items, screen.patient, closes=True)

    def _edit_site(self) -> None:
        screen = BodySiteScreen(self.context, self._screen.chart, self._screen.lesion, tr("Save"))
        screen.site_selected.connect(self._on_site_selected)
        self.push(screen)

    def _on_site_selected(self, lesion: Lesion) -> None:
        task = partial(self.context.session.lesions.save_lesion, lesion)
        self.run_modal_job(tr("Saving…"), task, lambda _: self.pop_to(self._screen))
