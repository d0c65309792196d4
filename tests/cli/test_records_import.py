import io
from functools import partial

import pytest
from tests.support.factories import PASSWORD

from dermakiosk.cli.main import main
from dermakiosk.cli.records import actions
from dermakiosk.clinic import Clinic
from dermakiosk.records.keyring import INSECURE_ARGON2


@pytest.fixture
def run_import(tmp_path, monkeypatch, capsys):
    """Imports a CSV text with --yes, and returns what was printed."""
    monkeypatch.setattr(actions, "Clinic", partial(Clinic, argon2_parameters=INSECURE_ARGON2))

    def run_action(*arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{PASSWORD}\n"))
        main(["records", *arguments, "--clinic", str(tmp_path / "clinic"), "--user", "admin"])
        return "".join(capsys.readouterr())

    def run(text, *options):
        (path := tmp_path / "list.csv").write_text(text)
        return run_action("import", str(path), "--yes", *options)

    run_action("init")
    return run


def test_differences_are_printed_and_applied_with_update(run_import):
    run_import("MRN,Name,Consent\nR0,Ana Ruiz,care\n")
    text = "MRN,Name,Consent\nR0,Ana Ruiz,refused\n"
    output = run_import(text)
    assert ["2", "R0", "Ana", "Ruiz", "consent", "care", "refused"] in map(
        str.split, output.splitlines()
    )
    assert "Add --update" in output
    assert "withdraws the consent of 1 patient" in output
    assert "Updated 1 patient." in run_import(text, "--update")
    assert "Differences" not in run_import(text)


def test_namesake_is_added_on_request(run_import):
    run_import("Name,Phone\nAna Ruiz,111111\n")
    text = "Name,Phone\nAna Ruiz,222222\n"
    assert "--add-namesakes" in run_import(text)
    assert "Imported 1 patient." in run_import(text, "--add-namesakes")


@pytest.mark.parametrize(
    ("text", "option", "value", "expected_text"),
    [
        ("Name,DOB\nAna,1980-01-31T18:30:00Z", "--time-zone", "Asia/Kolkata", "1980-02-01"),
        ("Name,DOB\nAna,1980-01-31T18:30:00Z", "--time-zone", "+05:30", "1980-02-01"),
        ("Name,DOB\nAna,1980-02-05\nBo,25/12/1951", "--converted-dates", "swap", "1980-05-02"),
        ("Name,DOB\nAna,1980-02-05\nBo,25/12/1951", "--converted-dates", "keep", "1980-02-05"),
        ("Nombre,Sexo\nAna,M", "--m-means", "female", "female"),
    ],
)
def test_ambiguity_names_the_option_that_settles_it(run_import, text, option, value, expected_text):
    output = run_import(text)
    assert option in output
    assert "Imported" not in output
    assert expected_text in run_import(text, option, value)
