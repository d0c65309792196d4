"""Kills a key rotation before each of its file and database calls, and checks the store.

`tests/records/test_key_rotation.py` runs `main` in a process without threads, because it forks.
"""

import io
import itertools
import os
import shutil
import signal
import sys

import apsw
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_close_up,
    create_patient,
    open_clinic,
)

MUTATING_CALLS = {"write", "flush", "fsync", "replace", "unlink", "step", "close", "execute"}


def disable_until_killed(directory, account_id, call_index):
    def count_call(_frame, event, function):
        owner = getattr(function, "__self__", None)
        is_io = isinstance(owner, apsw.Connection | apsw.Backup | io.BufferedWriter | type(os))
        is_mutating = event == "c_call" and is_io and function.__name__ in MUTATING_CALLS
        if is_mutating and next(call_counter) == call_index:
            os.kill(os.getpid(), signal.SIGKILL)

    call_counter = itertools.count()
    session = open_clinic(directory).sign_in(ADMIN_NAME, PASSWORD)
    sys.setprofile(count_call)
    session.accounts.disable_account(account_id)
    os._exit(0)


def check_store(directory, capture_id, expected_photo):
    """Return whether the rotation was committed."""
    with open_clinic(directory) as clinic:
        session = clinic.sign_in(ADMIN_NAME, PASSWORD)
        is_disabled = any(account.disabled for account in session.accounts.list_accounts())
        assert ("Dismissed" not in clinic.list_account_names()) == is_disabled
        assert session.visits.read_photo(capture_id) == expected_photo
        assert session.storage.verify_records().errors == ()
    database_names = [path.name for path in directory.glob("store/records*")]
    assert database_names == ["records-1.db" if is_disabled else "records.db"]
    keys_path, copy_path = (directory / "store" / name for name in ("keys.json", "keys-copy.json"))
    assert keys_path.read_bytes() == copy_path.read_bytes()
    return is_disabled


def main(directory):
    with open_clinic(directory / "original") as clinic:
        session, _ = clinic.create(ADMIN_NAME, PASSWORD)
        account = session.accounts.add_account("Dismissed", PASSWORD)
        patient = session.patients.register_patient(create_patient())
        session.visits.save_capture(patient.id, capture := create_close_up())
    outcomes = []
    for call_index in itertools.count():
        copy_directory = shutil.copytree(directory / "original", directory / "copy")
        if not (child_pid := os.fork()):
            disable_until_killed(copy_directory, account.id, call_index)
        wait_status = os.waitpid(child_pid, 0)[1]
        outcomes.append(check_store(copy_directory, capture.id, capture.photo))
        shutil.rmtree(copy_directory)
        if wait_status != signal.SIGKILL:
            break
    assert wait_status == 0
    assert outcomes == sorted(outcomes)
    print(outcomes.count(False), outcomes.count(True))
