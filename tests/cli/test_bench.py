import pytest

from dermakiosk.cli.main import main


@pytest.mark.parametrize(
    ("file_name", "expected_text"),
    [
        ("b.csv", "ends in .xlsx"),
        ("absent/b.xlsx", "does not exist"),
        ("old.xlsx", "exists already"),
    ],
)
def test_invalid_output_path_is_rejected_before_measuring(
    file_name, expected_text, tmp_path, capsys
):
    (tmp_path / "old.xlsx").write_text("earlier")
    assert main(["bench", "--out", str(tmp_path / file_name)]) == 1
    error_output = capsys.readouterr().err
    assert expected_text in error_output
    assert "Measuring" not in error_output
    assert (tmp_path / "old.xlsx").read_text() == "earlier"


def test_corrupt_photo_is_named(tmp_path, capsys):
    (tmp_path / "truncated.jpg").write_bytes(b"\xff\xd8")
    assert main(["bench", "--out", str(tmp_path / "b.xlsx"), "--photos", str(tmp_path)]) == 1
    assert "truncated.jpg" in capsys.readouterr().err
