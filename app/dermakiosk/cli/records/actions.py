"""Opens the clinic, signs in, and runs the selected action of `dermakiosk records`."""

from argparse import Namespace

from dermakiosk.cli.records import destinations, exports, maintenance, patient_import
from dermakiosk.cli.terminal import read_secret, require_utf8
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.clock import TRUSTED_CLOCK

_ACTIONS_WITHOUT_SESSION = {
    "init": maintenance.run_init,
    "recover": maintenance.run_recover,
    "restore": maintenance.run_restore,
}
_ACTIONS_WITH_SESSION = {
    "import": patient_import.run_import,
    "export": exports.run_export,
    "training-set": exports.run_training_set,
    "backup": maintenance.run_backup,
    "verify": maintenance.run_verify,
    "audit": maintenance.run_audit,
    "workbook": destinations.run_workbook,
    "archive": destinations.run_archive,
    "printer": destinations.run_printer,
}


def run_action(arguments: Namespace) -> int:
    arguments.user = require_utf8(arguments.user or "")
    with Clinic(arguments.clinic_directory, clock=TRUSTED_CLOCK, run_dispatcher=False) as clinic:
        if action := _ACTIONS_WITHOUT_SESSION.get(arguments.action):
            return action(clinic, arguments)
        clinic.list_account_names()  # Fails before the password prompt if there are no records.
        session = clinic.sign_in(arguments.user, read_secret("Password"))
        return _ACTIONS_WITH_SESSION[arguments.action](session, arguments)
