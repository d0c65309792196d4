"""The printer and the paper size of letters and handouts."""

from dataclasses import asdict, dataclass

from dermakiosk.exports.letter.typesetting import PaperSize
from dermakiosk.exports.printing.ipp_client import PrinterConfig
from dermakiosk.records.repositories.settings import get_setting, set_setting
from dermakiosk.records.store import Db

PRINTER_SETTING = "printer"
PAPER_SIZE_SETTING = "paper_size"


@dataclass(frozen=True)
class PrintSettings:
    printer: PrinterConfig | None
    paper_size: PaperSize


def load_print_settings(db: Db) -> PrintSettings:
    printer = get_setting(db, PRINTER_SETTING)
    paper_size = PaperSize(get_setting(db, PAPER_SIZE_SETTING, PaperSize.A4))
    return PrintSettings(PrinterConfig(**printer) if printer else None, paper_size)


def save_printer(db: Db, printer: PrinterConfig | None) -> None:
    set_setting(db, PRINTER_SETTING, printer and asdict(printer))


def save_paper_size(db: Db, paper_size: PaperSize) -> None:
    set_setting(db, PAPER_SIZE_SETTING, paper_size)
