"""`dermakiosk thermal simulate`."""

import argparse
import random
from pathlib import Path

from dermakiosk.cli.options import parse_positive_int
from dermakiosk.cli.terminal import print_message
from dermakiosk.cli.thermal import create_range_parser

LABELS = ("benign", "malignant")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "output_path", type=Path, metavar="OUT", help="a new .dkt file, or a new directory"
    )
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--lesion", dest="label", choices=LABELS, default="malignant")
    group.add_argument(
        "--patients",
        dest="patient_count",
        type=parse_positive_int,
        metavar="N",
        help="a directory of both kinds, with labels.csv",
    )
    parser.add_argument("--camera", choices=("infiray", "lepton", "lepton2"), default="infiray")
    parser.add_argument("--seed", type=parse_positive_int, default=1)
    parser.add_argument(
        "--diameter", type=create_range_parser(1, 25), metavar="MM", help="default: 6 to 14"
    )
    parser.add_argument("--movement", type=create_range_parser(0, 10), default=1.5, metavar="MM")
    parser.add_argument(
        "--cooling",
        type=create_range_parser(0, 3),
        default=1.0,
        help="the air jet's relative strength; default: 1",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.tables.writer import Sheet, write_csv
    from dermakiosk.thermal.recording.format import RECORDING_SUFFIX

    if not arguments.patient_count:
        _write_recording(arguments, arguments.output_path, arguments.label, arguments.seed)
        return 0
    directory = arguments.output_path
    directory.mkdir(parents=True, exist_ok=True)
    seeds = [arguments.seed * 1_000_000 + index for index in range(arguments.patient_count)]
    rows = [(f"S{seed}{RECORDING_SUFFIX}", f"S{seed}", LABELS[seed % 2]) for seed in seeds]
    with (directory / "labels.csv").open("xb") as file:
        write_csv(file, Sheet("labels", ("file", "patient", "label"), rows))
    for seed, (file_name, _, label) in zip(seeds, rows, strict=True):
        _write_recording(arguments, directory / file_name, label, seed)
    return 0


def _write_recording(arguments: argparse.Namespace, path: Path, label: str, seed: int) -> None:
    from dermakiosk.thermal import OutlineKind
    from dermakiosk.thermal.recording.format import Outline, outline_chunk
    from dermakiosk.thermal.recording.recorder import Recorder
    from dermakiosk.thermal.simulation.simulator import CAMERA_PROFILES, Scene, Simulation

    scene = Scene(
        CAMERA_PROFILES[arguments.camera],
        malignant=label == "malignant",
        seed=seed,
        diameter_mm=arguments.diameter or random.Random(seed).uniform(6, 14),
        movement_mm=arguments.movement,
        cooling=arguments.cooling,
    )
    simulation = Simulation(scene)
    simulation.start_recovery()
    with path.open("xb") as file:
        recorder = Recorder(simulation.camera(speed=None))
        recorder.record(file.write)
        with recorder:
            recorder.result()
        file.write(outline_chunk(Outline(OutlineKind.AUTOMATIC, simulation.lesion_mask)))
    print_message(f"Wrote {path}: a simulated {label} lesion")
