"""Updates and compiles the translation catalogs: `python -m scripts.update_translations`.

It extracts the string literals passed to `tr` and `QT_TRANSLATE_NOOP`. Translate the new entries in
the .ts files, with `pyside6-linguist` or a text editor, and run it again.
"""

import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

import dermakiosk
from dermakiosk.gui.i18n import LANGUAGES, TRANSLATION_CONTEXT, TRANSLATIONS_DIRECTORY

PACKAGE_DIRECTORY = Path(dermakiosk.__file__).parent
CATALOG_PATHS = {code: TRANSLATIONS_DIRECTORY / f"{code}.ts" for code in LANGUAGES if code != "en"}


def extract_source_texts() -> set[str]:
    """Return every marked string, whichever context `pyside6-lupdate` assigns to it."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        output_path = Path(temporary_directory, "extracted.ts")
        run_qt_tool("lupdate", "-extensions", "py", PACKAGE_DIRECTORY, "-ts", output_path)
        return set(read_catalog(output_path))


def read_catalog(path: Path) -> dict[str, str]:
    """Return the translation of each source text, which is empty if it is missing."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in ElementTree.parse(path).iter("message")
    }


def write_catalog(language_code: str, translations: Mapping[str, str]) -> None:
    """Write the .ts file, with one context and sorted entries, and compile it to a .qm file."""
    root = ElementTree.Element("TS", version="2.1", language=language_code)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = TRANSLATION_CONTEXT
    for source_text, translation in sorted(translations.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source_text
        attributes = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", attributes).text = translation
    ElementTree.indent(root)
    path = CATALOG_PATHS[language_code]
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    run_qt_tool("lrelease", "-nounfinished", path)


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    executable = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([executable, "-silent", *arguments], check=True)


def main() -> None:
    source_texts = extract_source_texts()
    for language_code, path in CATALOG_PATHS.items():
        existing_translations = read_catalog(path)
        translations = {text: existing_translations.get(text, "") for text in source_texts}
        write_catalog(language_code, translations)
        missing_count = sum(not translation for translation in translations.values())
        print(f"{path}: {missing_count} of {len(translations)} entries are untranslated.")


if __name__ == "__main__":
    main()
