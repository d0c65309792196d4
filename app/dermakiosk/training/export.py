"""Exports a PyTorch network to LiteRT, and verifies that the outputs still agree."""

import contextlib
import sys
from enum import StrEnum
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.inference.litert import Network

MIN_COSINE_SIMILARITY = 0.95
VERIFIED_EXAMPLE_COUNT = 9


class Precision(StrEnum):
    FLOAT = "float"
    INT8_WEIGHTS = "int8 weights"
    """Computes in float. On a Pi 4 that suits hard-swish and squeeze-excite networks."""
    INT8_DYNAMIC = "dynamic int8"
    """Dense layers compute in int8 with ranges found at run time, which suits transformers."""
    INT8 = "int8"
    """Weights and activations; for plain ReLU networks. Inputs and outputs stay float."""


class _SigmoidGelu(nn.Module):
    """GELU's tanh approximation, written out because the converter fails on `nn.GELU`."""

    def forward(self, inputs: Tensor) -> Tensor:
        return inputs * torch.sigmoid(inputs * (1.5957691 + 0.0713548 * inputs * inputs))


def export_network(
    network: nn.Module, examples: FloatArray | RgbImage, path: Path, precision: Precision
) -> None:
    """`network` maps one tensor to a dict of tensors. `examples` is a batch of real inputs."""
    import litert_torch

    for name, module in list(network.named_modules()):
        if type(module).__name__ == "GELU":
            network.set_submodule(name, _SigmoidGelu())
    # The converter can misread weights in channels-last memory format.
    for parameter in network.parameters():
        parameter.data = parameter.data.contiguous()
    batches = examples.astype(np.float32)[:, None]
    path.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.redirect_stdout(sys.stderr):
        litert_torch.convert(network.eval(), (torch.from_numpy(batches[0]),)).export(str(path))
        if precision is not Precision.FLOAT:
            path.write_bytes(_quantize_model(path, batches, precision))
    _verify_outputs(network, batches[:VERIFIED_EXAMPLE_COUNT], path)


def _quantize_model(path: Path, batches: FloatArray, precision: Precision) -> bytes:
    from ai_edge_quantizer.quantizer import Quantizer

    quantizer = Quantizer(bytearray(path.read_bytes()))
    activation_ranges = None
    if precision is Precision.INT8:
        quantizer.add_static_config(".*", "*", activation_num_bits=8, weight_num_bits=8)
        # Scaling the pixels in float rounds them once, not three times.
        for operation in ("INPUT", "SUB", "MUL", "OUTPUT"):
            quantizer.update_quantization_recipe(".*", operation, algorithm_key="no_quantize")
        inputs = [{"args_0": batch} for batch in batches]
        activation_ranges = quantizer.calibrate({"serving_default": inputs}, num_threads=1)
    else:
        quantizer.add_weight_only_config(".*", "CONV_2D", num_bits=8)
        if precision is Precision.INT8_DYNAMIC:
            quantizer.add_dynamic_config(".*", "FULLY_CONNECTED", num_bits=8)
        else:
            quantizer.add_weight_only_config(".*", "FULLY_CONNECTED", num_bits=8)
    return bytes(quantizer.quantize(activation_ranges).quantized_model)


@torch.no_grad()
def _verify_outputs(network: nn.Module, batches: FloatArray, path: Path) -> None:
    exported = Network(path)
    similarities: dict[str, list[float]] = {}
    for batch in batches:
        outputs = exported.run(batch)
        for name, expected in network(torch.from_numpy(batch)).items():
            pair = expected.flatten(), torch.from_numpy(outputs[name]).flatten()
            similarities.setdefault(name, []).append(float(torch.cosine_similarity(*pair, 0)))
    for name, values in similarities.items():
        if not (similarity := float(np.median(values))) >= MIN_COSINE_SIMILARITY:
            raise KioskError(
                "training.export_mismatch",
                "Output {name} of {path} has a cosine similarity of {similarity:.3f} to the "
                "PyTorch network's; the minimum is {minimum}.",
                name=name,
                path=path,
                similarity=similarity,
                minimum=MIN_COSINE_SIMILARITY,
            )
