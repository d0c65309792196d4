"""Parses `dermakiosk.txt` on the boot partition. Errors are collected, and never stop the kiosk."""

import re
import unicodedata
import zoneinfo
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from dermakiosk.errors import KioskError

MAX_FILE_BYTES = 20_000
MAX_VALUE_LENGTH = 40
MAX_SSID_BYTES = 32
COUNTRY_TABLE_PATH = Path("/usr/share/zoneinfo/iso3166.tab")
_KEY_ALIASES = {
    "wifi_name": ("ssid", "wifi ssid", "wifi network"),
    "wifi_password": ("wifi passphrase",),
}
_LITERAL_KEYS = ("wifi_name", "wifi_password")
_ASSIGNMENT_PATTERN = re.compile(r"([^=:]+?)\s*[=:]\s*(.*)")


class DisplayType(StrEnum):
    RIBBON = "ribbon"
    HDMI = "hdmi"
    FRAMEBUFFER = "framebuffer"


class SettingError(KioskError):
    """The settings file, or one of its lines, is invalid."""


@dataclass(frozen=True, kw_only=True)
class BootSettings:
    """None selects the kiosk's default."""

    name: str | None = None
    language: str | None = None
    time_zone: str | None = None
    display: DisplayType | None = None
    rotation: int | None = None
    wifi_name: str | None = None
    wifi_password: str | None = field(default=None, repr=False)
    wifi_country: str | None = None
    errors: tuple[SettingError, ...] = ()


def read_settings(path: Path) -> BootSettings:
    try:
        text = _read_text(path)
    except SettingError as error:
        return BootSettings(errors=(error,))
    values: dict[str, Any] = {}
    errors = []
    # Windows hides file extensions, so Notepad's "Save as" often appends a second one.
    if (misnamed_path := path.with_name(f"{path.name}.txt")).exists():
        errors.append(
            SettingError(
                "settings.double_extension",
                "{file_name} is not read. Rename it to {expected_name}.",
                file_name=misnamed_path.name,
                expected_name=path.name,
            )
        )
    for line_number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line and not line.startswith("#"):
            try:
                _parse_line(line, values)
            except SettingError as error:
                errors.append(
                    SettingError(
                        "settings.invalid_line",
                        "Line {line_number} of the settings file: {cause}",
                        line_number=line_number,
                        cause=error,
                    )
                )
    if values.get("display") is DisplayType.FRAMEBUFFER and values.get("rotation"):
        errors.append(
            SettingError(
                "settings.rotated_framebuffer", "display = framebuffer does not support rotation."
            )
        )
    if "wifi_password" in values and "wifi_name" not in values:
        errors.append(
            SettingError("settings.wifi_name_missing", "wifi password needs a wifi name.")
        )
    return BootSettings(**values, errors=tuple(errors))


def blank_wifi_password(text: str) -> str:
    """Return `text` with each Wi-Fi password replaced by spaces, at the same UTF-8 length."""
    lines = text.splitlines(keepends=True)
    for index, line in enumerate(lines):
        match = _ASSIGNMENT_PATTERN.fullmatch(line.rstrip())
        if match and _find_key(match[1]) == "wifi_password":
            lines[index] = (
                line[: match.start(2)] + " " * len(match[2].encode()) + line[match.end() :]
            )
    return "".join(lines)


def _read_text(path: Path) -> str:
    """Return "" for a missing file."""
    format_error = SettingError(
        "settings.not_utf8",
        "{path} must be UTF-8 text of at most {max_bytes} bytes. Save it again as UTF-8.",
        path=path,
        max_bytes=MAX_FILE_BYTES,
    )
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise format_error
        return path.read_text("utf-8-sig")
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError as error:
        raise format_error from error
    except OSError as error:
        raise SettingError(
            "settings.unreadable", "{path} cannot be read. Create it again.", path=path
        ) from error


def _parse_line(line: str, values: dict[str, Any]) -> None:
    """Add the line's setting to `values`, unless its value is empty."""
    match = _ASSIGNMENT_PATTERN.fullmatch(line)
    key = match and _find_key(match[1])
    # Without an equals sign after the key, match[1] can include part of a password.
    if not match or (not key and "pass" in match[1].casefold()):
        raise SettingError("settings.invalid_syntax", "Expected a key, an equals sign and a value.")
    if not key:
        raise _build_choice_error(match[1], [key.replace("_", " ") for key in _VALUE_PARSERS])
    if key in _LITERAL_KEYS:
        text = re.sub(r"""^(?:"(.*)"|“(.*)”|'(.*)')$""", r"\1\2\3", match[2])
        text = text.replace("\N{NO-BREAK SPACE}", " ")
    else:
        # A "#" before a digit starts no comment, as in "Room #3".
        text = re.split(r"(?:^|\s)#(?!\d)", match[2])[0].strip().strip("\"'“”").strip()
    if text:
        value = _VALUE_PARSERS[key](text)
        if values.setdefault(key, value) != value:
            raise SettingError(
                "settings.conflicting_value", "An earlier line gives {key} another value.", key=key
            )


def _find_key(text: str) -> str | None:
    for key in _VALUE_PARSERS:
        if _normalize_token(text) in map(_normalize_token, (key, *_KEY_ALIASES.get(key, ()))):
            return key
    return None


def _normalize_token(text: str) -> str:
    """Drop letter case, accents, spaces and punctuation, except a number's sign and separators."""
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return "".join(re.findall(r"[a-z0-9]|[-+.,](?=\d)", decomposed))


def _create_choice_parser[T](choices: Mapping[T, str]) -> Callable[[str], T]:
    """`choices` maps each value to its space-separated spellings, the canonical one first."""

    def parse_choice(text: str) -> T:
        for value, spellings in choices.items():
            if _normalize_token(text) in spellings.split():
                return value
        raise _build_choice_error(text, [spellings.split()[0] for spellings in choices.values()])

    return parse_choice


def _build_choice_error(text: str, choices: list[str]) -> SettingError:
    return SettingError(
        "settings.invalid_choice",
        "“{value}” is not one of: {choices}.",
        value=text[:MAX_VALUE_LENGTH],
        choices=", ".join(choices),
    )


def _parse_name(text: str) -> str:
    if len(text) > MAX_VALUE_LENGTH:
        raise SettingError(
            "settings.name_too_long",
            "The name is longer than {max_length} characters.",
            max_length=MAX_VALUE_LENGTH,
        )
    return unicodedata.normalize("NFC", text)


def _parse_time_zone(text: str) -> str:
    for zone in sorted(zoneinfo.available_timezones()):
        # Etc/ zones have inverted signs: Etc/GMT+3 is three hours behind UTC.
        if not zone.startswith("Etc/") and _normalize_token(zone) == _normalize_token(text):
            return zone
    raise SettingError(
        "settings.invalid_time_zone",
        "“{value}” is not a time zone. Write one like America/Sao_Paulo.",
        value=text[:MAX_VALUE_LENGTH],
    )


def _parse_wifi_name(text: str) -> str:
    if len((name := unicodedata.normalize("NFC", text)).encode()) > MAX_SSID_BYTES:
        raise SettingError(
            "settings.name_too_long",
            "The name is longer than {max_length} bytes.",
            max_length=MAX_SSID_BYTES,
        )
    return name


def _parse_wifi_password(text: str) -> str:
    if not re.fullmatch(r"[ -~]{8,63}", text):
        raise SettingError(
            "settings.invalid_wifi_password", "wifi password must be 8 to 63 ASCII characters."
        )
    return text


def _parse_country(text: str) -> str:
    """Return the ISO 3166 code of a code or an English name."""
    for code, name in re.findall(r"(?m)^([A-Z]{2})\t(.+)", COUNTRY_TABLE_PATH.read_text("utf-8")):
        if _normalize_token(text) in (code.lower(), _normalize_token(name)):
            return str(code)
    raise SettingError(
        "settings.invalid_country",
        "“{value}” is not a country code. Write one like BR or GB.",
        value=text[:MAX_VALUE_LENGTH],
    )


_VALUE_PARSERS: Mapping[str, Callable[[str], object]] = {
    "name": _parse_name,
    "language": _create_choice_parser(
        {
            "en": "en english enus engb",
            "es": "es espanol spanish eses esmx",
            "pt": "pt portugues portuguese ptbr ptpt",
        }
    ),
    "time_zone": _parse_time_zone,
    "display": _create_choice_parser(
        {
            None: "auto",
            DisplayType.RIBBON: "ribbon dsi touchdisplay touchdisplay2",
            DisplayType.HDMI: "hdmi",
            DisplayType.FRAMEBUFFER: "framebuffer",
        }
    ),
    "rotation": _create_choice_parser({None: "auto", 0: "0", 90: "90", 180: "180", 270: "270 -90"}),
    "wifi_name": _parse_wifi_name,
    "wifi_password": _parse_wifi_password,
    "wifi_country": _parse_country,
}
