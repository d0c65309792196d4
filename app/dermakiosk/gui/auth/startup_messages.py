"""What an installed kiosk reports at startup: errors in its settings, and an update's outcome."""

from collections.abc import Iterator

from dermakiosk.appliance.updater.releases import UpdateStage
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ListScreen, MessageScreen
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, Label
from dermakiosk.gui.widgets.layout import STRETCH

MAX_DISPLAYED_ERROR_COUNT = 10


def build_startup_messages(context: ScreenContext, on_continue: Action) -> Iterator[Screen]:
    def build_continue_button() -> Button:
        return Button(tr("Continue"), on_continue, "check", ButtonStyle.PRIMARY)

    if not (appliance := context.dependencies.appliance):
        return
    if errors := appliance.settings.errors[:MAX_DISPLAYED_ERROR_COUNT]:
        screen = ListScreen(
            context,
            tr("Mistakes in the settings"),
            *(Callout(translate_error(error), theme.CAUTION) for error in errors),
            Label(tr("Shut down, and correct dermakiosk.txt on the card with a computer.")),
            Label(tr("The kiosk works meanwhile.")),
        )
        screen.set_actions(STRETCH, build_continue_button())
        yield screen
    if not (status := appliance.releases.pending_notification):
        return
    if status.stage is UpdateStage.UPDATED and (release := appliance.releases.current):
        headline, severity = tr("Updated"), theme.SUCCESS
        text = tr("The kiosk was updated to version {version}.", version=release.version)
    else:
        headline, severity = tr("Not updated"), theme.CAUTION
        text = translate_error(status.error)
    yield MessageScreen(context, headline, text, build_continue_button(), severity=severity)
