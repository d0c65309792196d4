"""The form for the printer and the paper size of letters and handouts."""

from functools import partial

from dermakiosk.clinic.print_settings import PrintSettings
from dermakiosk.exports.letter.typesetting import PaperSize
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets.buttons import OptionGroup
from dermakiosk.gui.widgets.fields import TextField, build_labeled_field
from dermakiosk.gui.widgets.labels import build_caption


class PrinterScreen(FormScreen):
    def __init__(self, context: ScreenContext, settings: PrintSettings) -> None:
        super().__init__(context, tr("Printer and paper"))
        self._url = TextField(
            tr("Printer address"), settings.printer.url if settings.printer else ""
        )
        self._url.setPlaceholderText("ipps://")
        sizes = {PaperSize.A4: "A4", PaperSize.LETTER: tr("US Letter")}
        self._paper_size = OptionGroup(sizes, settings.paper_size)
        self.set_form(
            tr("Save"),
            build_labeled_field(self._url),
            build_caption(
                tr("The network printer's IP address is enough. Leave it empty for none.")
            ),
            build_labeled_field(self._paper_size, tr("Paper size")),
        )

    def submit(self) -> None:
        self.run_save_job(partial(self._save_settings, self._url.value, self._paper_size.value))

    def _save_settings(self, url: str, paper_size: PaperSize | None) -> None:
        destinations = self.context.session.destinations
        destinations.set_paper_size(paper_size or PaperSize.A4)
        destinations.set_printer(url or None)
