import ast
import re
from datetime import date

import pytest
from scripts.update_translations import (
    CATALOG_PATHS,
    PACKAGE_DIRECTORY,
    extract_source_texts,
    read_catalog,
)

from dermakiosk.errors import KioskError
from dermakiosk.gui.i18n import get_language, get_translator, set_language, tr, translate_error


@pytest.fixture(scope="module")
def source_texts():
    return extract_source_texts()


@pytest.fixture(params=CATALOG_PATHS)
def catalog(request):
    set_language(request.param)
    yield read_catalog(CATALOG_PATHS[request.param])
    set_language("en")


@pytest.fixture
def spanish():
    set_language("es")
    yield
    set_language("en")


def test_catalog_matches_source(catalog, source_texts):
    """If this fails, run `python -m scripts.update_translations`."""
    assert catalog.keys() ^ source_texts == set()


def test_catalog_is_complete(catalog):
    assert [source_text for source_text, translation in catalog.items() if not translation] == []


def test_compiled_catalog_is_current(catalog):
    assert {source_text: tr(source_text) for source_text in catalog} == catalog


def test_translations_keep_their_placeholders(catalog):
    for source_text, translation in catalog.items():
        assert sorted(re.findall("{.*?}", translation)) == sorted(re.findall("{.*?}", source_text))


def test_every_literal_passed_to_tr_is_extracted(source_texts):
    """`pyside6-lupdate` misses a call in an f-string, and an argument that is a conditional."""
    literals = set()
    for path in PACKAGE_DIRECTORY.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr"), [ast.Constant(text), *_]):
                    literals.add(text)
                case ast.Call(ast.Name("tr"), [ast.IfExp(_, ast.Constant(text)), *_]):
                    literals.add(text)
    assert literals - source_texts == set()


@pytest.mark.usefixtures("spanish")
def test_error_parameter_is_not_translated():
    message = translate_error(KioskError("gui.no_matching_file", "", suffixes="Back"))
    assert tr("Back") == "Espalda"
    assert message.endswith(": Back")
    assert "drive" not in message


def test_date_parameter_is_formatted_for_locale():
    set_language("en")
    message = translate_error(KioskError("gui.no_matching_file", "", suffixes=date(2026, 3, 4)))
    assert message.endswith("4 Mar 2026")


def test_error_without_touchscreen_text_shows_its_own_text():
    assert translate_error(KioskError("test.unknown", "count is {count}", count=2)) == "count is 2"


@pytest.mark.usefixtures("spanish")
def test_translator_is_independent_of_current_language():
    assert get_language() == "es"
    assert get_translator("pt")("Back") == "Costas"
    assert get_translator("en")("Back") == "Back"
