import json
import shutil

import pytest

from dermakiosk.appliance.model_self_test import check_model, list_models, write_reference
from dermakiosk.inference.bundles import (
    BUNDLED_MODELS_DIRECTORY,
    REFERENCE_FILE,
    ModelError,
    read_model,
)


@pytest.fixture
def model(tmp_path):
    return read_model(shutil.copytree(BUNDLED_MODELS_DIRECTORY / "spots", tmp_path / "spots"))


def test_checkpoint_directory_is_not_listed_as_model(model, tmp_path):
    (tmp_path / "checkpoints").mkdir()
    (tmp_path / "checkpoints/spots.pt").touch()
    assert list_models(tmp_path) == [model]


def test_weights_without_metadata_are_rejected(model, tmp_path):
    (model.directory / "model.json").unlink()
    with pytest.raises(ModelError, match="lacks its model"):
        list_models(tmp_path)


def test_written_reference_matches_model(model):
    (model.directory / REFERENCE_FILE).unlink()
    assert check_model(model) is None
    write_reference(model)
    assert check_model(model) < 1e-3


def test_wrong_outputs_stale_reference_and_corrupt_weights_have_distinct_errors(model):
    path = model.directory / REFERENCE_FILE
    references = json.loads(path.read_text())
    ((network_name, reference),) = references.items()
    values = next(iter(reference["outputs"].values()))
    values[0] += 0.1 * max(map(abs, values))
    path.write_text(json.dumps(references))
    with pytest.raises(ModelError, match="deviate from its reference"):
        check_model(model)
    path.write_text(json.dumps({network_name: {**reference, "checksum": "older"}}))
    with pytest.raises(ModelError, match="does not belong"):
        check_model(model)
    (model.directory / network_name).write_bytes(b"")
    with pytest.raises(ModelError, match="checksum"):
        check_model(model)
