"""The checks of `dermakiosk doctor`. They need no account, so a technician never creates one.

The sign-in screen imports this module, so the checks, which load NumPy, are imported on demand.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from dermakiosk.appliance.check_results import CheckMessage, CheckResult, CheckStatus
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ProgressMessage
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_number, tr, translate_error
from dermakiosk.gui.shared.drives import save_report
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.gui.widgets.layout import STRETCH, ScrollColumn, build_grid

if TYPE_CHECKING:
    from dermakiosk.appliance.health_checks import HealthCheckContext


class HealthScreen(Screen):
    support_file_requested = Signal(object)
    """The list of `CheckResult`s."""

    def __init__(self, context: ScreenContext, check_context: "HealthCheckContext") -> None:
        super().__init__(context, tr("Health check"))
        self._check_context = check_context
        self._results: list[CheckResult] = []
        self.set_actions(
            Button(
                tr("Save a support file"),
                lambda: self.support_file_requested.emit(self._results),
                "usb",
            ),
            STRETCH,
            Button(tr("Check again"), self._run_checks, "refresh-cw", ButtonStyle.PRIMARY),
        )

    def on_enter(self) -> None:
        if not self._results:
            self._run_checks()

    def _run_checks(self) -> None:
        from dermakiosk.appliance.health_checks import run_health_checks

        progress = ProgressMessage(tr("Working…"))
        task = partial(run_health_checks, self._check_context, progress)
        self.run_modal_job(progress.format_text, task, self._show_results, JobQueue.MODELS)

    def _show_results(self, results: list[CheckResult]) -> None:
        def build_callouts(status: CheckStatus, severity: theme.Severity) -> list[Callout]:
            return [
                Callout(tr(result.subject), severity, *map(_format_detail, result.details))
                for result in results
                if result.status is status
            ]

        self._results = results
        informational_callouts = [
            *build_callouts(CheckStatus.OK, theme.SUCCESS),
            *build_callouts(CheckStatus.UNKNOWN, theme.NEUTRAL),
        ]
        self.set_body(
            ScrollColumn(
                *build_callouts(CheckStatus.ERROR, theme.ALERT),
                *build_callouts(CheckStatus.WARNING, theme.CAUTION),
                build_grid(informational_callouts, 2),
            )
        )


class HealthFlow(Flow):
    def start(self) -> None:
        from dermakiosk.appliance.health_checks import HealthCheckContext
        from dermakiosk.appliance.support_file import write_support_file

        dependencies = self.context.dependencies
        check_context = HealthCheckContext(
            self.context.clinic,
            dependencies.open_camera,
            dependencies.appliance,
            dependencies.models_directory,
        )

        def save_support_file(results: list[CheckResult]) -> None:
            save_report(
                self,
                "dermakiosk-support-{}.txt",
                lambda path: write_support_file(path, check_context, results),
            )

        screen = HealthScreen(self.context, check_context)
        screen.support_file_requested.connect(save_support_file)
        self.push(screen)


def _format_detail(detail: CheckMessage | KioskError) -> str:
    if isinstance(detail, KioskError):
        return translate_error(detail)
    parameters = {
        name: format_number(value, 1) if isinstance(value, float) else value
        for name, value in detail.parameters.items()
    }
    return tr(detail.source_text, **parameters)
