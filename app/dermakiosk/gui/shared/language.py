"""Changing the kiosk's language, before setup or from the administration menu."""

from functools import partial

from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.i18n import set_language, tr
from dermakiosk.gui.widgets.buttons import Action


def change_language(flow: Flow, language_code: str, on_changed: Action) -> None:
    """Store and apply `language_code`. Existing widgets keep their text."""

    def on_saved(_: None) -> None:
        set_language(language_code)
        on_changed()

    task = partial(flow.context.clinic.set_language, language_code)
    flow.run_modal_job(tr("Saving…"), task, on_saved)
