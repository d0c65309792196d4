"""Synthetic thermograms, and an untrained breast model, which runs as long as a trained one."""

from itertools import pairwise
from pathlib import Path

import numpy as np
from benchmarks.inputs import SEED, ensure_cached
from PIL import Image
from tests.support.synthetic_chests import create_chest_thermogram

from dermakiosk.breast.preprocessing import INPUT_SIZE_PX
from dermakiosk.breast.scoring import BACKBONE_FILE, MODEL_NAME, SCORE_THRESHOLD, DenseHead
from dermakiosk.cli.breast import TIMM_NAMES_BY_BACKBONE
from dermakiosk.imaging.thermograms import ZERO_CELSIUS_K
from dermakiosk.inference.bundles import write_model


def ensure_untrained_model() -> Path:
    """Return the default backbone, exported as `train breast` does. It needs the train extra."""

    def write_bundle(models_directory: Path) -> None:
        from dermakiosk.training.breast.heads import HIDDEN_LAYER_SIZES
        from dermakiosk.training.breast.recipe import PooledBackbone
        from dermakiosk.training.export import Precision, export_network

        rng, directory = np.random.default_rng(SEED), models_directory / MODEL_NAME
        timm_name = TIMM_NAMES_BY_BACKBONE["densenet201"]
        backbone = PooledBackbone(timm_name, pretrained=False)
        examples = rng.random((1, 1, INPUT_SIZE_PX, INPUT_SIZE_PX))
        export_network(backbone, examples, directory / BACKBONE_FILE, Precision.INT8_WEIGHTS)
        sizes = pairwise((backbone.network.num_features, *HIDDEN_LAYER_SIZES, 1))
        layers = [rng.normal(0, 0.01, (inputs + 1, outputs)) for inputs, outputs in sizes]
        DenseHead(layers).save_weights(directory)
        metadata = {
            "backbone": timm_name,
            "detail_width": 160,
            "coloured": False,
            "threshold": SCORE_THRESHOLD,
            "limits": "Untrained, for timing alone.",
            "figures": {"groups": {}, "fused_on_everyone": None},
        }
        write_model(directory, metadata)

    return ensure_cached("untrained-breast", write_bundle)


def ensure_thermograms(view_count: int, width_px: int, suffix: str) -> list[Path]:
    """Return 16-bit PNGs, text matrices, or JPEGs with a gray palette, by `suffix`."""

    def write_thermograms(directory: Path) -> None:
        directory.mkdir()
        for index in range(view_count):
            celsius = create_chest_thermogram(SEED + index, scale=width_px // 160)
            path = directory / f"{index}.{suffix}"
            if suffix == "txt":
                np.savetxt(path, celsius, "%.2f")
            elif suffix == "png":
                Image.fromarray(((celsius + ZERO_CELSIUS_K) * 100).astype(np.uint16)).save(path)
            else:
                Image.fromarray(((celsius - 19) * 15).astype(np.uint8)).convert("RGB").save(path)

    name = f"chests-{view_count}-{width_px}-{suffix}"
    return sorted(ensure_cached(name, write_thermograms).iterdir())
