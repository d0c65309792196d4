"""`dermakiosk thermal inspect`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from dermakiosk.cli.options import add_encoding_option, add_format_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="FILE")
    add_encoding_option(parser)
    add_format_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.thermal.recording.reader import summarize_file

    summary = summarize_file(arguments.path, arguments.encoding)
    if arguments.output_format == "json":
        print(json.dumps(asdict(summary)))
    else:
        print(f"Frames   {summary.frames}")
        print(f"Size     {summary.width} × {summary.height}")
        print(f"Minimum  {summary.min_celsius:.2f} °C")
        print(f"Maximum  {summary.max_celsius:.2f} °C")
        print(f"Centre   {summary.centre_celsius:.2f} °C")
    return 0
