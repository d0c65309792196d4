"""Marks text for translation in modules that must not import Qt."""


def QT_TRANSLATE_NOOP(context: str, source_text: str) -> str:  # noqa: N802
    """Return `source_text` unchanged. `pyside6-lupdate` extracts each call by this name."""
    return source_text
