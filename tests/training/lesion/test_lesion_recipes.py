"""Each recipe, for a step or two on synthetic lesions, through to a model that `assess` runs."""

import json

import numpy as np
import pytest
from PIL import Image
from tests.support.labelled_photos import write_labelled_dataset

from dermakiosk.cli.main import main
from dermakiosk.datasets.lesion.synthetic_negatives import generate_non_skin_image
from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.locator import LOCATOR_FILE
from dermakiosk.training.lesion import configs


@pytest.fixture(scope="module")
def data_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("clinic")
    for kind in ("dermoscopy", "photo"):
        write_labelled_dataset(directory / kind, kind, ["train"] * 2 + ["val"] * 5 + ["test"])
    (directory / "not_skin").mkdir()
    image = generate_non_skin_image(224, np.random.default_rng(0))
    Image.fromarray(image).save(directory / "not_skin/2.png")
    return directory


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("dermakiosk.training.lesion.classifier.BATCH_SIZE", 4)
    monkeypatch.setattr("dermakiosk.training.lesion.classifier.MIXUP_COUNT", 1)
    # The synthetic dataset repeats each image in every split.
    monkeypatch.setattr("dermakiosk.datasets.lesion.duplicates.MIN_DUPLICATE_SIMILARITY", 2)


def run_training(recipe, data_directory, output_directory, *options):
    return main(
        ["train", recipe, "--data", str(data_directory), "--out", str(output_directory), *options]
    )


def assess_photo(data_directory, kind, models_directory, capsys):
    capsys.readouterr()
    options = ["--models", str(models_directory), "--kind", kind, "--format", "jsonl"]
    main(["assess", str(data_directory / kind / f"{kind}0mel.jpg"), *options])
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("recipe", "kind", "options"),
    [
        ("dermoscopy", "dermoscopy", []),
        ("photo", "photo", ["--copies", "1"]),
        ("photo", "photo", ["--copies", "1", "--reducer"]),
        ("thresholds", "photo", []),
    ],
)
def test_clinic_data_trains_a_model_that_assess_uses(
    data_directory, tmp_path, capsys, recipe, kind, options
):
    assert run_training(recipe, data_directory / kind, tmp_path, *options) == 0
    model = find_model("classifier", tmp_path)
    assert model.checksum != find_model("classifier").checksum
    assert assess_photo(data_directory, kind, tmp_path, capsys)["model"] == model.checksum


def test_complete_data_retrains_both_networks(data_directory, tmp_path, capsys):
    start_path = find_model("locator").get_verified_path(LOCATOR_FILE)
    options = ["--steps", "1", "--start-from", str(start_path)]
    assert run_training("dermoscopy", data_directory, tmp_path, *options) == 0
    assert find_model("locator", tmp_path).directory == tmp_path / "locator"
    result = assess_photo(data_directory, "dermoscopy", tmp_path, capsys)
    assert result["model"] == find_model("classifier", tmp_path).checksum


def test_distillation_exports_a_calibrated_student(data_directory, tmp_path, monkeypatch):
    monkeypatch.setattr(configs, "TEACHER_CONFIGS", (configs.MOBILE_CONFIG,))
    assert run_training("classifier", data_directory, tmp_path, "--steps", "1") == 0
    metadata = find_model("classifier", tmp_path).metadata
    assert metadata["encoder"] == configs.CONVOLUTIONAL_STUDENT_CONFIG.encoder_name
    assert metadata["decision"]["photo"]["threshold_with_answers"] > -30


def test_too_few_melanomas_are_rejected_before_training(tmp_path, capsys):
    directory = write_labelled_dataset(tmp_path / "few", "dermoscopy", ["train", "val"])
    assert run_training("dermoscopy", directory, tmp_path) == 1
    assert "at least 5 melanomas" in capsys.readouterr().err
