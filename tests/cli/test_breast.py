import pytest
from PIL import Image
from tests.support.synthetic_chests import create_chest_thermogram, write_dmr_dataset

from dermakiosk.cli.main import main


def test_missing_model_error_names_training_command(tmp_path, capsys):
    assert main(["breast", str(tmp_path / "a.png")]) == 1
    assert "dermakiosk train breast" in capsys.readouterr().err


def test_training_rejects_too_few_patients(tmp_path, capsys):
    directory = str(write_dmr_dataset(tmp_path, 4))
    assert main(["train", "breast", "--data", directory, "--out", directory]) == 1
    assert "At least 8 of each" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "expected"), [([], "--date-order"), (["--date-order", "dmy"], "Too few")]
)
def test_ambiguous_date_requires_date_order(tmp_path, capsys, options, expected):
    Image.fromarray(create_chest_thermogram()).save(tmp_path / "a.tif")
    (tmp_path / "labels.csv").write_text(
        "file,patient,view,label,date\na.tif,7,front,sick,3/4/2013"
    )
    assert main(["evaluate", "breast", "--data", str(tmp_path), *options]) == 1
    assert expected in capsys.readouterr().err
