"""Builds the breast model's directory: a frozen ImageNet backbone and its dense head."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import timm
import torch
from torch import nn

from dermakiosk.breast.preprocessing import INPUT_SIZE_PX
from dermakiosk.breast.scoring import (
    BACKBONE_FILE,
    MODEL_NAME,
    SCORE_THRESHOLD,
    extract_pooled_features,
)
from dermakiosk.datasets.breast.cohort import BreastCohort
from dermakiosk.errors import KioskError
from dermakiosk.evaluation.breast.cross_validation import cross_validate
from dermakiosk.evaluation.breast.report import describe_limits, format_report
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.inference.litert import Network
from dermakiosk.training.breast.heads import fit_head
from dermakiosk.training.export import VERIFIED_EXAMPLE_COUNT, Precision, export_network


class PooledBackbone(nn.Module):
    """Maps (n, 1, height, width) gray images, from 0 to 1, to globally averaged features."""

    def __init__(self, timm_name: str, pretrained: bool = True) -> None:
        super().__init__()
        try:
            self.network = timm.create_model(timm_name, pretrained=pretrained, num_classes=0)
        except (OSError, RuntimeError) as error:
            raise KioskError(
                "breast.download_failed",
                "The weights of timm/{timm_name} could not be downloaded: {cause}",
                timm_name=timm_name,
                cause=str(error),
            ) from error
        for key in ("mean", "std"):
            self.register_buffer(key, torch.tensor(self.network.pretrained_cfg[key])[:, None, None])
        self.eval()

    def forward(self, gray: torch.Tensor) -> dict[str, torch.Tensor]:
        feature_maps = self.network.forward_features((gray - self.mean) / self.std)
        return {"features": feature_maps.mean(dim=(2, 3))}

    @torch.no_grad()
    def run_inference(self, inputs: FloatArray) -> dict[str, FloatArray]:
        return {name: values.numpy() for name, values in self(torch.from_numpy(inputs)).items()}


def train_breast_model(
    cohort: BreastCohort, timm_name: str, output_directory: Path, log: Callable[[str], None]
) -> ModelBundle:
    """Fit and cross-validate the head on the quantized backbone, which is what runs later."""
    detail_width, directory = cohort.detail_width, output_directory / MODEL_NAME
    output_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output_directory) as temporary_directory:
        log(f"Quantizing {timm_name}")
        path = Path(temporary_directory, BACKBONE_FILE)
        example_images = cohort.images[:VERIFIED_EXAMPLE_COUNT]
        examples = np.stack([image.create_model_input(detail_width) for image in example_images])
        export_network(PooledBackbone(timm_name), examples, path, Precision.INT8_WEIGHTS)
        log(f"Extracting features of {len(cohort.images)} images")
        features = extract_pooled_features(Network(path).run, cohort.images, detail_width)
        report = {
            "backbone": f"{timm_name}, quantized",
            **cross_validate(cohort, features, fit_head),
        }
        y_true = np.array([sample.is_positive for sample in cohort.samples])
        is_frontal = np.array([sample.is_frontal for sample in cohort.samples])
        head = fit_head(features, y_true, is_frontal)
        directory.mkdir(exist_ok=True)
        shutil.move(path, directory / BACKBONE_FILE)
    head.save_weights(directory)
    model_card = f"# Breast thermogram classifier\n\n{format_report(report)}\n"
    (directory / "README.md").write_text(model_card, encoding="utf-8")
    metadata = {
        "classes": ["healthy", "sick"],
        "backbone": timm_name,
        "input_size": INPUT_SIZE_PX,
        "detail_width": detail_width,
        "coloured": any(image.is_color for image in cohort.images),
        "threshold": SCORE_THRESHOLD,
        "limits": describe_limits(report),
        "licence": "That of the backbone and of the thermograms it was trained on",
        "figures": report,
    }
    return write_model(directory, metadata)
