"""`dermakiosk records`: the options of each action. `cli.records.actions` runs them."""

import argparse
from pathlib import Path

from dermakiosk.cli.options import parse_directory, parse_positive_int
from dermakiosk.cli.records.import_options import add_import_options

# An option, to the attribute and the display name of the argument that it requires.
_OPTION_REQUIREMENTS = {
    "--with-names": ("directory", "DIR"),
    **dict.fromkeys(
        ("--login", "--certificate", "--send-earlier", "--token-url", "--issuer"), ("url", "URL")
    ),
    "--scope": ("token_url", "--token-url"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The password comes from a prompt, or as one line of standard input."
    _add_sign_in_options(parser, None)
    subparsers = parser.add_subparsers(
        dest="action", metavar="ACTION", required=True, parser_class=argparse.ArgumentParser
    )

    def add_action(name: str, summary: str) -> argparse.ArgumentParser:
        action = subparsers.add_parser(
            name, help=summary, description=summary, epilog=parser.epilog
        )
        _add_sign_in_options(action, argparse.SUPPRESS)
        action.set_defaults(usage_error=action.error)
        return action

    add_action("init", "Set up a clinic with its first administrator, and show the recovery code")

    action = add_action("import", "Add patients from a CSV or .xlsx file, after a preview")
    action.add_argument("table_path", type=Path, metavar="TABLE")
    add_import_options(action)
    action.add_argument("--yes", action="store_true", help="import without asking")
    action.add_argument(
        "--date-order",
        type=str.lower,
        choices=("dmy", "mdy", "ymd"),
        help="for dates like 01/02/03",
    )
    action.add_argument("--encoding", default="utf-8", metavar="NAME", help="such as cp1252")
    action.add_argument(
        "--confirm-date", action="store_true", help="the clock is right, though it went back"
    )

    action = add_action("export", "Write everything, unencrypted, to .xlsx or .csv with the photos")
    action.add_argument("output_path", type=Path, metavar="FILE")
    action.add_argument(
        "--replace", action="store_true", help="replace an earlier export, with its photos"
    )

    action = add_action(
        "training-set", "Write biopsied photos and recordings without names, for `train`"
    )
    action.add_argument("directory", type=Path, metavar="DIR")

    action = add_action("backup", "Update the encrypted backup in a directory")
    action.add_argument("directory", type=Path, metavar="DIR")

    action = add_action("restore", "Restore a backup, with a password or the recovery code")
    action.add_argument("directory", type=parse_directory, metavar="DIR")
    action.add_argument(
        "--list", dest="list_generations", action="store_true", help="only list the generations"
    )
    action.add_argument(
        "--generation",
        dest="generation_number",
        type=parse_positive_int,
        metavar="N",
        help="default: the newest",
    )

    action = add_action("verify", "Check every record, photo and recording")
    action.add_argument(
        "--backup",
        dest="backup_directory",
        type=parse_directory,
        metavar="DIR",
        help="check this backup too",
    )

    add_action("recover", "Set a new password. Reads the recovery code, then that password")

    action = add_action("audit", "Print the audit trail, newest first")
    action.add_argument(
        "--limit", type=parse_positive_int, default=100, metavar="N", help="default: 100"
    )

    action = add_action("workbook", "Show or set the live workbooks' directory, and update them")
    destination = action.add_mutually_exclusive_group()
    destination.add_argument("directory", type=parse_directory, nargs="?", metavar="DIR")
    destination.add_argument("--off", action="store_true")
    action.add_argument("--with-names", action="store_true", help="add names and birth dates")

    _add_archive_options(
        add_action("archive", "Show or set the DICOMweb archive, and send the queued photos")
    )

    action = add_action("printer", "Show or set the printer and the paper size of letters")
    destination = action.add_mutually_exclusive_group()
    destination.add_argument("url", nargs="?", metavar="URL", help="such as ipps://HOST/ipp/print")
    destination.add_argument("--off", action="store_true")
    action.add_argument("--paper", dest="paper_size", type=str.lower, choices=("a4", "letter"))


def run(arguments: argparse.Namespace) -> int:
    if not arguments.clinic_directory or not (arguments.user or arguments.action == "restore"):
        arguments.usage_error("--clinic DIR and --user NAME are required")
    values = vars(arguments)
    for option, (required_attribute, required_name) in _OPTION_REQUIREMENTS.items():
        if values.get(option[2:].replace("-", "_")) and not values[required_attribute]:
            arguments.usage_error(f"{option} needs {required_name} too")
    from dermakiosk.cli.records.actions import run_action

    return run_action(arguments)


def _add_archive_options(parser: argparse.ArgumentParser) -> None:
    destination = parser.add_mutually_exclusive_group()
    destination.add_argument("url", nargs="?", metavar="URL", help="such as https://HOST/dicom-web")
    destination.add_argument("--off", action="store_true")
    parser.add_argument("--login", metavar="NAME", help="at the archive; its password is read next")
    parser.add_argument("--certificate", type=Path, metavar="PEM", help="a private authority's")
    parser.add_argument(
        "--token-url",
        metavar="URL",
        help="of OAuth 2; the login and password are then the client id and secret",
    )
    parser.add_argument("--scope", help="the OAuth 2 scope to request")
    parser.add_argument(
        "--issuer", metavar="NAME", help="of the record numbers (default: this clinic's id)"
    )
    parser.add_argument("--send-earlier", action="store_true", help="send earlier photos too")
    parser.add_argument(
        "--corrected", action="store_true", help="the patients listed are now right in the archive"
    )


def _add_sign_in_options(parser: argparse.ArgumentParser, default: str | None) -> None:
    """These options are accepted before or after the action."""
    parser.add_argument(
        "--clinic",
        dest="clinic_directory",
        type=Path,
        default=default,
        metavar="DIR",
        help="the directory of the records",
    )
    parser.add_argument("--user", default=default, metavar="NAME", help="the account to sign in to")
