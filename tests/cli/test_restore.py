import io

import pytest
from tests.support.factories import ADMIN_NAME, PASSWORD, create_patient

from dermakiosk.cli.main import main


@pytest.fixture
def run_restore(tmp_path, admin_session, patient, usb_directory, monkeypatch):
    """The drive has generation 1 with one patient, and generation 2 with two."""

    def run_restore(*options):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{PASSWORD}\n"))
        command = ["records", "restore", str(usb_directory), "--clinic", str(tmp_path / "new")]
        return main([*command, "--user", ADMIN_NAME, *options])

    admin_session.backups.create_backup(usb_directory)
    admin_session.patients.register_patient(create_patient("Newer", "2"))
    admin_session.backups.create_backup(usb_directory)
    return run_restore


def test_listed_generation_is_restored(run_restore, capsys):
    assert run_restore("--list") == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[1:]] == ["2", "1"]
    assert run_restore("--generation", "1") == 0
    assert "Restored 1 patient " in capsys.readouterr().out


def test_unknown_generation_is_rejected(run_restore, capsys):
    assert run_restore("--generation", "3") == 1
    assert "It has: 2, 1." in capsys.readouterr().err


def test_salvage_lists_losses_and_exits_with_1(run_restore, usb_directory, capsys):
    for path in usb_directory.rglob("manifest-000002.json"):
        path.write_bytes(b"")
    assert run_restore() == 1
    assert "Generation 2, which is newer" in capsys.readouterr().out
