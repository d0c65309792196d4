"""The `dermakiosk` command."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence

from dermakiosk.cli.lazy_parser import Command, add_commands
from dermakiosk.cli.terminal import print_message
from dermakiosk.errors import KioskError

COMMANDS = {
    "kiosk": Command("kiosk", "Run the touchscreen kiosk"),
    "demo": Command("demo", "Try the kiosk on a temporary clinic with synthetic patients"),
    "assess": Command("assess", "Assess close-up photos of lesions"),
    "compare": Command("compare", "Measure a lesion's change in area between two photos"),
    "map": Command("map", "Find the spots in a wide photo, and what changed"),
    "thermal": Command("thermal", "Inspect, simulate, record and analyze thermal recordings"),
    "breast": Command("breast", "Score breast thermograms, for research"),
    "train": Command("train", "Train a model"),
    "evaluate": Command("evaluate", "Measure a model on labelled data"),
    "bench": Command("bench", "Measure the time, memory and power of the installed models"),
    "records": Command("records", "Set up, import, export, back up and verify a clinic's records"),
    "doctor": Command("doctor", "Check the models, the hardware and the clock"),
}
EXIT_STATUS_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="dermakiosk",
        description="Helps clinicians decide which skin lesions to refer. "
        "A research aid, not a certified medical device.",
    )
    add_commands(parser, COMMANDS, "COMMAND")
    # The interpreter's final cycle collection takes about a tenth of a short command.
    atexit.register(gc.freeze)
    try:
        arguments = parser.parse_args(argv)
        return int(arguments.run(arguments))
    except BrokenPipeError:
        # The reader, such as `head`, closed the pipe. The flush at exit would raise again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (KioskError, OSError) as error:
        print_message(f"dermakiosk: {error}")
        return 1
    except KeyboardInterrupt:
        return EXIT_STATUS_INTERRUPTED
