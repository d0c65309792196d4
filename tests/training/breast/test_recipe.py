import json
import subprocess
import sys

import numpy as np
import timm
from PIL import Image
from tests.support.synthetic_chests import create_chest_thermogram, write_dmr_dataset
from torch import nn

from dermakiosk import metrics
from dermakiosk.cli.main import main

MAIN_WITHOUT_TORCH = (
    "import sys; sys.modules.update(torch=None, sklearn=None); "
    "from dermakiosk.cli.main import main; sys.exit(main())"
)


class FakeTimmModel(nn.Module):
    def __init__(self, *_, **__):
        super().__init__()
        self.pretrained_cfg = {"mean": (0.5,) * 3, "std": (0.25,) * 3}
        self.layers = nn.Sequential(nn.Conv2d(3, 64, 8, 8), nn.ReLU())

    def forward_features(self, pixels):
        return self.layers(pixels)


def test_trained_model_scores_thermograms_without_pytorch(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(timm, "create_model", FakeTimmModel)
    monkeypatch.setattr(metrics, "RESAMPLE_COUNT", 50)
    data, models = str(write_dmr_dataset(tmp_path)), str(tmp_path / "models")
    assert main(["train", "breast", "--data", data, "--out", models]) == 0
    assert "does not replace mammography" in capsys.readouterr().out
    for options in ([], ["--models", models]):
        assert main(["evaluate", "breast", "--data", data, "--format", "json", *options]) == 0
        assert json.loads(capsys.readouterr().out)["fused_on_everyone"]["auc"]["value"] > 0.9

    np.savetxt(tmp_path / "positive.txt", create_chest_thermogram(100, is_positive=True))
    np.savetxt(tmp_path / "negative.txt", create_chest_thermogram(101))
    gray = ((create_chest_thermogram() - 19) * 15).astype(np.uint8)
    Image.fromarray(np.dstack([gray, gray, 0 * gray])).save(tmp_path / "color.png")
    names = ["positive.txt", "negative.txt", "color.png", "missing.png"]
    command = [sys.executable, "-c", MAIN_WITHOUT_TORCH, "breast", *names, "--models", models]
    process = subprocess.run([*command, "--format", "json"], cwd=tmp_path, capture_output=True)
    result = json.loads(process.stdout)
    assert process.returncode == 1
    assert [row["status"] for row in result["views"]] == ["ok", "ok", "retake", "error"]
    assert result["views"][0]["score"] > result["score"] > result["views"][1]["score"]
