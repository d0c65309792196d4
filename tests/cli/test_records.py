import io
import re
from dataclasses import dataclass
from functools import partial

import pytest
from tests.support.factories import PASSWORD, create_close_up, create_patient, flip_byte
from tests.support.ipp_printer import run_printer
from tests.support.mock_http import STORED_RESPONSE, serve_responses

from dermakiosk.cli.main import main
from dermakiosk.cli.records import actions
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.clock import TRUSTED_CLOCK
from dermakiosk.clinic.drive_markers import DriveLocator
from dermakiosk.records.keyring import INSECURE_ARGON2

TABLE = "Patients\n\nRECORD NUMBER;Name;Birth date;Sex\n007;José Núñez;03/02/1980;male\n"


@dataclass
class CommandResult:
    status: int
    output: str


@pytest.fixture
def run_records(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(actions, "Clinic", partial(Clinic, argon2_parameters=INSECURE_ARGON2))
    monkeypatch.chdir(tmp_path)

    def run_records(*arguments, stdin=PASSWORD, clinic="clinic"):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin and f"{stdin}\r\n"))
        status = main(["records", *arguments, "--clinic", clinic, "--user", "admin"])
        return CommandResult(status, "".join(capsys.readouterr()))

    return run_records


@pytest.fixture(autouse=True)
def recovery_code(run_records):
    return re.search(r"Recovery code: (\S+)", run_records("init").output)[1]


def test_import_previews_requests_options_and_adds_once(run_records, tmp_path):
    (tmp_path / "list.csv").write_text(TABLE, "cp1252")
    command = ["import", "list.csv"]
    for option in ("--encoding cp1252", "--date-order dmy"):
        result = run_records(*command, "--yes")
        assert result.status == 1
        assert option in result.output
        command += option.split()
    output = run_records(*command).output
    assert re.search("007 +José Núñez +1980-02-03 +male", output)
    assert "Nothing was imported" in output
    assert "Imported 1 patient." in run_records(*command, "--yes").output
    assert "Imported 0 patients." in run_records(*command, "--yes").output
    assert run_records("export", "all.csv").status == 0
    assert "007,José Núñez,1980-02-03,male" in (tmp_path / "all.csv").read_text()
    assert re.search("admin +imported +José Núñez", run_records("audit").output)


def test_preview_lists_ignored_columns(run_records, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Allergies,,Ward\nAna,Latex,,\nBo,,,4\n")
    assert "Columns ignored: Allergies, Ward." in run_records("import", "list.csv").output


def test_export_reports_refusals_and_replaces_on_request(run_records, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Consent\nAna,refused\nBo,care\n")
    run_records("import", "list.csv", "--yes")
    assert "Left out: 1 patient who refused consent." in run_records("export", "all.xlsx").output
    assert run_records("export", "all.xlsx").status == 1
    assert run_records("export", "all.xlsx", "--replace").status == 0


@pytest.mark.parametrize(
    "arguments", [("export", "all.csv"), ("training-set", "all"), ("workbook", ".")]
)
def test_appliance_rejects_system_disk(run_records, tmp_path, monkeypatch, arguments):
    monkeypatch.setenv("DERMAKIOSK_SETTINGS", str(tmp_path / "dermakiosk.txt"))
    result = run_records(*arguments)
    assert result.status == 1
    assert "same card or disk" in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["clinic"]
    drives = DriveLocator(is_same_disk=lambda *_: False)
    monkeypatch.setattr(actions, "Clinic", partial(Clinic, drives=drives))
    assert run_records(*arguments).status == 0


def test_backup_restore_recover_and_verify(run_records, recovery_code, tmp_path):
    new_password = "the newer password"
    assert run_records("backup", "drive").status == 0
    assert run_records("verify", "--backup", "drive").status == 0
    assert run_records("restore", "drive").status == 1
    assert run_records("restore", "drive", clinic="new", stdin=recovery_code).status == 0
    assert (
        run_records("recover", clinic="new", stdin=f"{recovery_code}\n{new_password}").status == 0
    )
    assert "all whole" in run_records("verify", clinic="new", stdin=new_password).output
    flip_byte(tmp_path / "clinic/store/records.db", 200)
    result = run_records("verify")
    assert result.status == 1
    assert re.search("damaged|corrupt", result.output)


def test_destinations_are_off_until_set(run_records, tmp_path):
    assert run_records("archive") == CommandResult(0, "Archive: off.\n")
    assert run_records("workbook") == CommandResult(0, "Workbooks: off.\n")
    assert run_records("workbook", ".", "--with-names").status == 1
    assert run_records("workbook", ".").status == 0
    (tmp_path / "list.csv").write_text("Name\nAna\n")
    run_records("import", "list.csv", "--yes")
    assert len(list(tmp_path.glob("DermaKiosk-*-imported-*.xlsx"))) == 1
    assert "Wrote 0 photos" in run_records("training-set", "set").output


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["verify"], {"stdin": "wrong"}, "password is wrong"),
        (["verify"], {"stdin": ""}, "Password needed"),
        (["verify"], {"stdin": "\udce7"}, "LC_ALL"),
        (["verify"], {"clinic": "absent"}, "no records"),
        (["init"], {}, "already"),
        (["init"], {"clinic": "absent", "stdin": "short"}, "12 characters"),
        (["import", "absent.csv"], {}, "absent.csv"),
        (["export", "all.pdf"], {}, ".xlsx or .csv"),
        (["export", "absent/all.csv"], {}, "absent does not exist"),
        (["backup", "absent/directory"], {}, "absent/directory"),
        (["restore", "."], {"clinic": "new"}, "no DermaKiosk backup"),
    ],
)
def test_failure_exits_with_1_and_names_cause(run_records, tmp_path, arguments, options, message):
    result = run_records(*arguments, **options)
    assert result.status == 1
    assert message in result.output
    assert not (tmp_path / "absent").exists()


def test_backup_accepts_undecodable_directory_name(tmp_path):
    (directory := tmp_path / "C\udcf3pias").mkdir()
    with Clinic(tmp_path / "clinic", run_dispatcher=False) as clinic:
        report = clinic.sign_in("admin", PASSWORD).backups.create_backup(directory)
    assert report.directory.parent == directory


def test_archive_sends_with_token_and_lists_outdated_patients(run_records, tmp_path):
    def open_clinic():
        return Clinic(tmp_path / "clinic", clock=TRUSTED_CLOCK, run_dispatcher=False)

    with open_clinic() as clinic:
        session = clinic.sign_in("admin", PASSWORD)
        patient = session.patients.register_patient(create_patient())
        session.visits.save_capture(patient.id, create_close_up())
    with serve_responses((200, b'{"access_token": "abc"}'), STORED_RESPONSE) as server:
        options = ("--login", "kiosk", "--token-url", server.url, "--issuer", "North Hospital")
        result = run_records(
            "archive", server.url, "--send-earlier", *options, stdin=f"{PASSWORD}\nsecret"
        )
    assert result == CommandResult(0, f"Archive: {server.url}; 0 waiting.\n")
    assert server.headers[1]["Authorization"] == "Bearer abc"
    assert b"North Hospital" in server.bodies[1]
    with open_clinic() as clinic:
        corrected = create_patient("Zoë Lee", id=patient.id)
        clinic.sign_in("admin", PASSWORD).patients.correct_patient(corrected)
    assert corrected.name in run_records("archive").output
    run_records("archive", "--corrected")
    assert corrected.name not in run_records("archive").output


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["verify"],
        ["verify", "--user", "a", "--password", "x"],
        ["archive", "--user", "a", "--send-earlier"],
        ["workbook", "--user", "a", "--with-names"],
    ],
)
def test_usage_error_exits_with_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["records", "--clinic", "c", *arguments])


def test_printer_is_set_shown_and_turned_off(run_records, tmp_path):
    with run_printer(tmp_path / "printer") as printer:
        result = run_records("printer", printer.get_url(), "--paper", "Letter")
    assert result == CommandResult(0, f"Printer: {printer.get_url()}. Paper: Letter.\n")
    assert run_records("printer") == result
    assert run_records("printer", "--off").output == "Printer: off. Paper: Letter.\n"
