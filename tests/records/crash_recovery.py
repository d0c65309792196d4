"""Kills a process that is saving visits, and checks the store after each kill.

Run as `python -m tests.records.crash_recovery DIRECTORY KILL_COUNT`.
"""

import os
import random
import signal
import sys
import time
from pathlib import Path

from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_close_up,
    create_patient,
    create_plan,
    open_clinic,
)


def generate_photo(capture_id):
    return random.Random(capture_id).randbytes(20_000)


def save_until_killed(directory, acknowledgment_descriptor):
    session = open_clinic(directory).sign_in(ADMIN_NAME, PASSWORD)
    os.write(acknowledgment_descriptor, b"\n")
    while True:
        patient = session.patients.register_patient(create_patient(record_number=""))
        capture_ids = [os.urandom(16).hex() for _ in range(2)]
        captures = [create_close_up(id=id, photo=generate_photo(id)) for id in capture_ids]
        session.visits.save_captures(patient.id, captures, plan=create_plan("urgent"))
        os.write(acknowledgment_descriptor, f"{patient.id}\n".encode())


def check_store(directory, acknowledged_ids, checked_ids):
    """Return the number of complete saves whose acknowledgment the kill prevented."""
    with open_clinic(directory) as clinic:
        session = clinic.sign_in(ADMIN_NAME, PASSWORD)
        unacknowledged_count = 0
        patient_ids = {patient.id for patient in session.patients.search_patients(limit=10**9)}
        assert acknowledged_ids <= patient_ids
        for patient_id in patient_ids - checked_ids:
            chart = session.patients.open_chart(patient_id)
            entries = session.audit.list_entries(patient_id)
            save_count = sum(entry.action == "saved" for entry, _ in entries)
            tables = (chart.visits, chart.lesions, chart.plans, chart.captures)
            row_counts = (*map(len, tables), save_count)
            is_complete = row_counts == (1, 1, 1, 2, 2)
            is_absent = not any(row_counts) and patient_id not in acknowledged_ids
            assert is_complete or is_absent, row_counts
            for capture in chart.captures:
                assert session.visits.read_photo(capture.id) == generate_photo(capture.id)
                assert capture.assessments
            unacknowledged_count += is_complete and patient_id not in acknowledged_ids
        checked_ids |= patient_ids
    assert not any((directory / "store" / "pending").iterdir())
    return unacknowledged_count


def main(directory, kill_count):
    rng = random.Random(0)
    with open_clinic(directory) as clinic:
        clinic.create(ADMIN_NAME, PASSWORD)
    create_close_up()  # Imports the JPEG encoder before the forks.
    acknowledged_ids, checked_ids, unacknowledged_count, in_flight_count = set(), set(), 0, 0
    for _ in range(kill_count):
        read_descriptor, write_descriptor = os.pipe()
        if not (child_pid := os.fork()):
            save_until_killed(directory, write_descriptor)
        os.close(write_descriptor)
        with os.fdopen(read_descriptor) as acknowledgments:
            acknowledgments.readline()
            # The delay scales with one save's duration, so that kills hit every step of a save.
            start_s = time.monotonic()
            acknowledged_ids.add(acknowledgments.readline().strip())
            time.sleep(rng.uniform(0, 2) * (time.monotonic() - start_s))
            os.kill(child_pid, signal.SIGKILL)
            assert os.waitpid(child_pid, 0)[1] == signal.SIGKILL
            acknowledged_ids |= set(acknowledgments.read().split())
        in_flight_count += any((directory / "store" / "pending").iterdir())
        unacknowledged_count += check_store(directory, acknowledged_ids, checked_ids)
    with open_clinic(directory) as clinic:
        report = clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records()
    assert not report.errors
    assert report.visit_count == len(acknowledged_ids) + unacknowledged_count
    assert report.file_count == len(list(directory.glob("store/files/*/*")))
    print(
        f"{kill_count} kills, {in_flight_count} with a photo in flight. All "
        f"{len(acknowledged_ids)} acknowledged saves are complete, as are {unacknowledged_count} "
        "unacknowledged ones. No save is partial."
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
