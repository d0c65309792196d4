from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dermakiosk.appliance.settings import BootSettings, DisplayType, read_settings

TEMPLATE_PATH = Path(__file__).parents[2] / "firmware_scripts/dermakiosk.txt"
CANONICAL_TEXT = """name = Salón #3
language = es
time zone = America/Sao_Paulo
display = hdmi
rotation = 270
"""
EXPECTED_SETTINGS = BootSettings(
    name="Salón #3",
    language="es",
    time_zone="America/Sao_Paulo",
    display=DisplayType.HDMI,
    rotation=270,
)


def parse_settings(directory, content):
    path = directory / "dermakiosk.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_settings(path)


def test_template_has_no_errors():
    assert read_settings(TEMPLATE_PATH) == BootSettings(language="en", time_zone="UTC")


def test_missing_file_gives_defaults(tmp_path):
    assert read_settings(tmp_path / "absent.txt") == BootSettings()


@pytest.mark.parametrize(
    "content",
    [
        CANONICAL_TEXT,
        CANONICAL_TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        CANONICAL_TEXT.replace("\n", " \r\n\r\n\t").rstrip(),
        CANONICAL_TEXT + CANONICAL_TEXT,
        'Name: "Salón #3"  # upstairs\nLANGUAGE=Español\nTimeZone = america/são paulo\n'
        "Display = HDMI\nrotation = -90°",
    ],
)
def test_formatting_variants_give_same_settings(tmp_path, content):
    assert parse_settings(tmp_path, content) == EXPECTED_SETTINGS


@pytest.mark.parametrize(
    ("line", "expected_text"),
    [
        ("language = Klingon", "“Klingon” is not one of: en, es, pt."),
        ("rotation = 45", "auto, 0, 90, 180, 270"),
        ("rotation = 9.0", "auto, 0, 90, 180, 270"),
        ("time zone = GMT-3", "is not a time zone"),
        ("time zone = ../../etc/passwd", "is not a time zone"),
        ("lenguage = es", "name, language, time zone"),
        ("rotation 90", "an equals sign"),
        ("display = ribbon", "An earlier line"),
        (f"name = {'x' * 41}", "longer than 40"),
    ],
)
def test_invalid_line_is_reported_and_other_lines_apply(tmp_path, line, expected_text):
    settings = parse_settings(tmp_path, f"# Settings\ndisplay = hdmi\n{line}\n")
    (error,) = settings.errors
    assert str(error).startswith("Line 3 ")
    assert expected_text in str(error)
    assert settings.display is DisplayType.HDMI


@pytest.mark.parametrize(
    "content", [CANONICAL_TEXT.encode("utf-16"), CANONICAL_TEXT.encode("cp1252"), b"#" * 30_000]
)
def test_wrong_encoding_or_size_asks_for_utf8(tmp_path, content):
    (error,) = parse_settings(tmp_path, content).errors
    assert error.message_id == "settings.not_utf8"


def test_file_with_double_extension_is_reported(tmp_path):
    (tmp_path / "dermakiosk.txt.txt").write_text(CANONICAL_TEXT)
    (error,) = parse_settings(tmp_path, "").errors
    assert error.message_id == "settings.double_extension"


@given(st.text())
def test_arbitrary_text_never_raises(tmp_path_factory, text):
    settings = parse_settings(tmp_path_factory.getbasetemp(), f"rotation = {text}\n{text}")
    assert settings.rotation in (None, 0, 90, 180, 270)
