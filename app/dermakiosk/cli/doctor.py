"""`dermakiosk doctor`."""

import argparse
import json
import os
from pathlib import Path

from dermakiosk.cli.kiosk import add_clinic_option
from dermakiosk.cli.options import add_format_option, add_models_option, parse_duration_s
from dermakiosk.cli.terminal import print_message
from dermakiosk.errors import KioskError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_clinic_option(parser)
    add_models_option(parser)
    add_format_option(parser)
    parser.add_argument(
        "--support-file",
        type=Path,
        metavar="FILE",
        help="also write the results, versions and recent errors there, without patient data",
    )
    group = parser.add_argument_group("acceptance test")
    group.add_argument(
        "--acceptance",
        action="store_true",
        help="also test touch, camera, drive, clock and a sustained load, with prompts",
    )
    group.add_argument(
        "--report",
        dest="report_path",
        type=Path,
        metavar="FILE.json",
        help="where to save its results and timings (default: the temporary directory)",
    )
    group.add_argument(
        "--load-seconds",
        dest="load_duration_s",
        type=parse_duration_s,
        default=600,
        metavar="SECONDS",
        help="the duration of its load (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.appliance.check_results import CheckStatus, format_check_results
    from dermakiosk.appliance.health_checks import HealthCheckContext, run_health_checks
    from dermakiosk.appliance.service import load_appliance
    from dermakiosk.appliance.support_file import write_support_file
    from dermakiosk.clinic import Clinic
    from dermakiosk.devices.cameras import open_camera

    if arguments.report_path and not arguments.acceptance:
        raise KioskError("cli.report_without_acceptance", "--report requires --acceptance.")
    if arguments.report_path and not os.access(arguments.report_path.parent, os.W_OK):
        raise KioskError(
            "cli.unwritable_report",
            "--report: {directory} is not a writable directory.",
            directory=arguments.report_path.parent,
        )
    if appliance := load_appliance():
        arguments.models_directory = arguments.models_directory or appliance.models_directory
    context = HealthCheckContext(
        Clinic(arguments.clinic_directory), open_camera, appliance, arguments.models_directory
    )
    results = run_health_checks(context)
    if arguments.acceptance:
        from dermakiosk.cli.doctor_acceptance import run_acceptance

        results += run_acceptance(
            context, results, arguments.report_path, arguments.load_duration_s
        )
    if arguments.output_format == "json":
        print(json.dumps([result.to_json() for result in results], indent=1))
    else:
        print(format_check_results(results))
    if arguments.support_file:
        write_support_file(arguments.support_file, context, results)
        print_message(f"Wrote {arguments.support_file}")
    return int(any(result.status is CheckStatus.ERROR for result in results))
