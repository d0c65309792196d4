"""`dermakiosk thermal record`."""

import argparse
import os
from pathlib import Path

from dermakiosk.cli.options import parse_positive_int
from dermakiosk.cli.terminal import print_message
from dermakiosk.thermal import RECOVERY_S

PROGRESS_INTERVAL_S = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "output_path", type=Path, metavar="OUT", help="a new .dkt file, not encrypted"
    )
    parser.add_argument(
        "--cool",
        dest="cooling_s",
        type=parse_positive_int,
        metavar="SECONDS",
        help="time the cooling first; 60 is usual",
    )
    parser.add_argument(
        "--seconds",
        dest="duration_s",
        type=parse_positive_int,
        default=RECOVERY_S,
        metavar="SECONDS",
        help="default: %(default)s",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.devices.thermal.cameras import UsbThermalCamera
    from dermakiosk.thermal.recording.recorder import Recorder

    camera = UsbThermalCamera()
    with arguments.output_path.open("xb") as file, Recorder(camera) as recorder:
        if arguments.cooling_s:
            print_message(f"Cool the skin for {arguments.cooling_s} s.")
            recorder.wait(arguments.cooling_s)
        sensor_name = camera.layout.sensor.name
        print_message(f"Recording with the {sensor_name}. Stop cooling, and keep still.")
        recorder.record(file.write, arguments.duration_s)
        while not recorder.wait(PROGRESS_INTERVAL_S):
            print_message(f"{recorder.live.recorded_s:.0f} of {arguments.duration_s} s")
        file.flush()
        os.fsync(file.fileno())
        recorder.result()
    print_message(f"Wrote {arguments.output_path}")
    return 0
