from dataclasses import dataclass

import pytest

from dermakiosk.inference.bundles import (
    BUNDLED_MODELS_DIRECTORY,
    MissingModelError,
    ModelError,
    find_model,
    write_model,
)


@dataclass(frozen=True)
class ThresholdMetadata:
    threshold: float


@pytest.fixture
def custom_model(tmp_path):
    (tmp_path / "hascc").mkdir()
    (tmp_path / "hascc/vgg16.tflite").write_bytes(b"weights")
    return write_model(tmp_path / "hascc", ThresholdMetadata(0.1))


def test_custom_model_precedes_the_bundled_one(custom_model):
    for directory in (custom_model.directory, custom_model.directory.parent):
        assert find_model("hascc", directory) == custom_model
        assert find_model("spots", directory).directory == BUNDLED_MODELS_DIRECTORY / "spots"


def test_required_checksum_selects_the_model(custom_model):
    checksum, directory = find_model("hascc").checksums["trees.npz"], custom_model.directory.parent
    assert find_model("hascc", directory, checksum).directory == BUNDLED_MODELS_DIRECTORY / "hascc"
    with pytest.raises(ModelError, match="Retrain the head"):
        find_model("hascc", directory, "0" * 64)


def test_modified_weights_are_rejected(custom_model):
    (custom_model.directory / "vgg16.tflite").write_bytes(b"weighty")
    with pytest.raises(ModelError, match="does not match its checksum"):
        custom_model.load_network("vgg16.tflite")


@pytest.mark.parametrize("content", ["{", "[]", '{"name": "hascc", "checksums": 1}'])
def test_corrupt_metadata_does_not_fall_back_to_the_bundled_model(custom_model, content):
    (custom_model.directory / "model.json").write_text(content)
    with pytest.raises(ModelError, match="is invalid"):
        find_model("hascc", custom_model.directory.parent)


def test_metadata_is_validated_against_its_type(custom_model):
    assert custom_model.parse_metadata(ThresholdMetadata) == ThresholdMetadata(0.1)
    with pytest.raises(ModelError, match="threshold"):
        write_model(custom_model.directory, {"threshold": "low"}).parse_metadata(ThresholdMetadata)


def test_checksum_covers_thresholds_but_not_recorded_metrics(custom_model):
    directory = custom_model.directory
    assert (
        write_model(directory, {"threshold": 0.1, "figures": {}}).checksum == custom_model.checksum
    )
    assert write_model(directory, {"threshold": 0.2}).checksum != custom_model.checksum


def test_reference_outputs_are_deleted_only_when_weights_change(tmp_path):
    weights_path, reference_path = tmp_path / "head.npz", tmp_path / "reference.json"
    weights_path.write_bytes(b"old")
    model = write_model(tmp_path, {})
    reference_path.touch()
    write_model(tmp_path, {**model.metadata, "figures": {}})
    assert reference_path.exists()
    weights_path.write_bytes(b"new")
    write_model(tmp_path, {})
    assert not reference_path.exists()


def test_missing_model_error_names_the_training_command():
    with pytest.raises(MissingModelError, match="dermakiosk train thermal"):
        find_model("thermal")


def test_bundled_models_are_intact_documented_and_under_80_mb():
    for metadata_path in BUNDLED_MODELS_DIRECTORY.glob("*/model.json"):
        model = find_model(metadata_path.parent.name)
        assert all(model.get_verified_path(name) for name in model.checksums)
        assert (model.directory / "README.md").is_file()
    assert 0 < sum(path.stat().st_size for path in BUNDLED_MODELS_DIRECTORY.rglob("*.*")) < 80e6
