"""Saves a screenshot of every screen: `python -m scripts.render_screens DIRECTORY`.

The exit status is 1 if any widget is clipped or too small to tap.
"""

import argparse
import os
import sys
from itertools import product
from pathlib import Path

from PySide6.QtWidgets import QApplication
from tests.support.gallery import DISPLAY_SIZES, TOUR_MODULE_NAMES, iterate_screens
from tests.support.kiosk_harness import OFFSCREEN_PLATFORM
from tests.support.layout_checks import find_layout_errors

from dermakiosk.gui.i18n import LANGUAGES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=DISPLAY_SIZES, default=list(DISPLAY_SIZES))
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--tours", nargs="+", choices=TOUR_MODULE_NAMES, default=TOUR_MODULE_NAMES)
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = OFFSCREEN_PLATFORM
    app = QApplication([])
    errors = []
    for size, language, tour in product(arguments.sizes, arguments.languages, arguments.tours):
        directory = arguments.output_directory / size / language
        directory.mkdir(parents=True, exist_ok=True)
        for name, window in iterate_screens(tour, DISPLAY_SIZES[size], language, real_models=True):
            window.grab().save(str(directory / f"{name}.png"), quality=80)
            errors += [f"{size}/{language}/{name}: {error}" for error in find_layout_errors(window)]
    app.quit()
    print(*errors, f"The screenshots are in {arguments.output_directory}.", sep="\n")
    return int(bool(errors))


if __name__ == "__main__":
    sys.exit(main())
