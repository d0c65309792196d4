"""Translation into Spanish and Portuguese, and locale-dependent formatting.

`python -m scripts.update_translations` updates the catalogs.
"""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTranslator

from dermakiosk.errors import KioskError
from dermakiosk.presentation.error_messages import load_error_messages

LANGUAGES = {"en": "English", "es": "Español", "pt": "Português"}
TRANSLATIONS_DIRECTORY = Path(__file__).with_name("translations")
TRANSLATION_CONTEXT = "kiosk"
_LOCALE_NAMES = {"en": "en_US", "es": "es_ES", "pt": "pt_BR"}


def set_language(language_code: str) -> None:
    QLocale.setDefault(QLocale(_LOCALE_NAMES[language_code]))
    for code in LANGUAGES:
        QCoreApplication.removeTranslator(_load_translator(code))
    QCoreApplication.installTranslator(_load_translator(language_code))


def get_language() -> str:
    return QLocale().name()[:2]


def get_translator(language_code: str) -> Callable[[str], str]:
    """Return a function that translates into `language_code`, whatever the current language."""
    translator = _load_translator(language_code)
    return lambda source_text: translator.translate(TRANSLATION_CONTEXT, source_text) or source_text


def tr(source_text: str, /, **parameters: object) -> str:
    """Translate `source_text`, then substitute `parameters`, which are not translated."""
    text = QCoreApplication.translate(TRANSLATION_CONTEXT, source_text)
    return text.format(**parameters) if parameters else text


def translate_labels[T](labels: Mapping[T, str]) -> dict[T, str]:
    return {key: tr(label) for key, label in labels.items()}


def translate_error(error: KioskError) -> str:
    """Return the touchscreen text for `error.message_id`, or `str(error)` if there is none."""
    template = load_error_messages().get(error.message_id)
    if template is None:
        return str(error)
    return tr(template, **{name: _localize(value) for name, value in error.parameters.items()})


def format_date(value: date) -> str:
    """Return the local date with the month's name, because 03/04 is ambiguous."""
    if isinstance(value, datetime):
        value = value.astimezone().date()
    return QLocale().toString(QDate(value.year, value.month, value.day), "d MMM yyyy")


def format_datetime(value: datetime) -> str:
    return f"{format_date(value)}, {value.astimezone():%H:%M}"


def format_number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def _localize(parameter: object) -> object:
    if isinstance(parameter, KioskError):
        return translate_error(parameter)
    return format_date(parameter) if isinstance(parameter, date) else parameter


@cache
def _load_translator(language_code: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(TRANSLATIONS_DIRECTORY / f"{language_code}.qm"))
    return translator
