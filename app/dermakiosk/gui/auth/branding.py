"""The panel beside the welcome and sign-in lists."""

from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Label, build_caption, build_icon_label
from dermakiosk.gui.widgets.layout import STRETCH, Card
from dermakiosk.lesion.advice import NOT_A_DEVICE


def build_branding_panel(context: ScreenContext) -> Card:
    appliance = context.dependencies.appliance
    kiosk_name = appliance.settings.name if appliance else None
    return Card(
        STRETCH,
        build_icon_label("scan-search", theme.ACCENT_COLOR, 72),
        Label("DermaKiosk", 30, theme.ACCENT_COLOR, bold=True, centered=True),
        Label(kiosk_name, bold=True, centered=True) if kiosk_name else None,
        Label(tr("Helps clinicians decide which skin lesions to refer."), centered=True),
        STRETCH,
        build_caption(tr(NOT_A_DEVICE), centered=True),
        fill_color=theme.ACCENT_BACKGROUND,
        margin=20,
    )
