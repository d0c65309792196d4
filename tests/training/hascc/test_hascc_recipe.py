import json

import numpy as np
import pytest
import torch
from tests.support.labelled_photos import write_labelled_dataset
from torch import nn

from dermakiosk.cli.main import main
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.hascc import VGG_FILE, prepare_input
from dermakiosk.lesion.preprocessing import resize_for_model
from dermakiosk.training.hascc.low_rank import factorize_convolutions
from dermakiosk.training.hascc.vgg import Vgg


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    """Has `data`, and the `models` trained on it."""
    directory = tmp_path_factory.mktemp("hascc")
    write_labelled_dataset(directory / "data", "dermoscopy", ["train"] * 3 + ["val", "test"])
    arguments = ["--data", str(directory / "data"), "--out", str(directory / "models")]
    assert main(["train", "hascc", *arguments, "--paper", "--classes", "3"]) == 0
    return directory


def test_assess_uses_the_trained_model(directory, capsys):
    photo_path, models_directory = directory / "data/dermoscopy0mel.jpg", directory / "models"
    options = ["--method", "hascc", "--kind", "dermoscopy", "--format", "jsonl"]
    assert main(["assess", str(photo_path), "--models", str(models_directory), *options]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["model"] == find_model("hascc", models_directory).checksum
    assert list(result["probabilities"]) == ["akiec", "bkl", "mel"]


def test_int8_features_are_close_to_float_features(directory, synthetic_lesion):
    pixels, _ = prepare_input(resize_for_model(synthetic_lesion), HairRemovalParameters(), "black")
    int8_features, float_features = (
        find_model("hascc", directory / name).load_network(VGG_FILE).run(pixels[None])["block5"]
        for name in ("models", "models/float")
    )
    assert np.linalg.norm(int8_features - float_features) < 0.25 * np.linalg.norm(float_features)


def test_equalization_only_rescales_channels():
    vgg, pixels = Vgg(pretrained=False), torch.rand(2, 64, 64, 3) * 255
    before = vgg(pixels)["block5"].flatten(0, 2)
    vgg.equalize_channels(pixels)
    after, is_active = vgg(pixels)["block5"].flatten(0, 2), before.amax(0) > 1e-4
    assert torch.cosine_similarity(before, after, 0)[is_active].min() > 0.999


@pytest.mark.parametrize(("rank", "is_exact"), [(4, True), (2, False)])
def test_factorization_is_exact_at_the_true_rank(rank, is_exact):
    torch.manual_seed(0)
    layer = nn.Conv2d(6, 10, 3, padding=1)
    layer.weight.data = torch.einsum("rih,orw->oihw", torch.randn(4, 6, 3), torch.randn(10, 4, 3))
    layers, (train, test) = nn.Sequential(layer, nn.ReLU()), torch.randn(2, 8, 6, 16, 16)
    error = factorize_convolutions(layers, train, [rank])(test) - layers(test)
    assert (error.norm() < 0.01 * layers(test).norm()) == is_exact
