import pytest
from PySide6.QtGui import QTextLayout

from dermakiosk.gui.widgets import theme


@pytest.mark.parametrize("name", ["محمد علي", "דוד כהן", "李明", "김민수", "प्रिया शर्मा", "ትግስት"])
def test_name_in_any_script_has_no_missing_glyph(qapp, name):
    theme.apply_theme(qapp, theme.SMALL_DISPLAY)
    layout = QTextLayout(name, theme.get_font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    glyph_indexes = [index for run in layout.glyphRuns() for index in run.glyphIndexes()]
    assert glyph_indexes
    assert 0 not in glyph_indexes
