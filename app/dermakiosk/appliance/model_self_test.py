"""Runs each network on a fixed input, and compares its outputs with `reference.json`.

Checksums show that the weights are intact. This test shows that the runtime and the processor
compute correct results from them.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import (
    BUNDLED_MODELS_DIRECTORY,
    METADATA_FILE,
    REFERENCE_FILE,
    WEIGHT_SUFFIXES,
    MissingModelError,
    ModelBundle,
    ModelError,
    find_model,
    read_model,
)

MAX_VALUES_PER_OUTPUT = 32
RELATIVE_TOLERANCE = 0.03
"""A fraction of an output's largest magnitude. Processors round 8-bit networks differently."""


def list_installed_models(custom_models_directory: Path | None = None) -> list[ModelBundle]:
    custom_models = list_models(custom_models_directory) if custom_models_directory else []
    return [*custom_models, *list_models(BUNDLED_MODELS_DIRECTORY)]


def list_models(directory: Path) -> list[ModelBundle]:
    """Skips subdirectories with neither weights nor metadata, such as training checkpoints."""
    if (directory / METADATA_FILE).exists():
        return [read_model(directory)]
    return [
        _load_model(subdirectory)
        for subdirectory in sorted(directory.glob("[!.]*/"))
        if any(
            path.name == METADATA_FILE or path.suffix in WEIGHT_SUFFIXES
            for path in subdirectory.iterdir()
        )
    ]


def _load_model(directory: Path) -> ModelBundle:
    """Raises for an invalid `directory`, where `find_model` would return the bundled model."""
    with suppress(MissingModelError):
        if (model := find_model(directory.name, directory)).directory == directory:
            return model
    raise ModelError(
        "self_test.missing_metadata",
        "The model in {directory} lacks its model.json, or was renamed. Copy it again.",
        directory=directory,
    )


def check_model(model: ModelBundle) -> float | None:
    """Return the largest relative deviation from the reference, or None if the model has none."""
    for file_name in model.checksums:
        model.get_verified_path(file_name)
    if not (network_names := _list_network_names(model)):
        return 0.0
    if not (path := model.directory / REFERENCE_FILE).exists():
        return None
    try:
        references = json.loads(path.read_bytes())
        deviation = max(_compute_deviation(model, name, references[name]) for name in network_names)
    except (ValueError, KeyError, TypeError):
        raise ModelError(
            "self_test.stale_reference",
            "{path} does not belong to these weights. Install them again.",
            path=path,
        ) from None
    if deviation > RELATIVE_TOLERANCE:
        raise ModelError(
            "self_test.wrong_output",
            "The outputs of model {name} deviate from its reference by {deviation:.1%} on this "
            "computer; the limit is {tolerance:.0%}.",
            name=model.directory.name,
            deviation=deviation,
            tolerance=RELATIVE_TOLERANCE,
        )
    return deviation


def write_reference(model: ModelBundle) -> Path | None:
    """Write `reference.json` and return its path, or None if the model has no network."""
    references = {}
    for name in _list_network_names(model):
        input_shape = _read_input_shape(model.get_verified_path(name))
        outputs = {
            output_name: [float(f"{value:.5g}") for value in values]
            for output_name, values in _compute_outputs(model, name, input_shape).items()
        }
        references[name] = {
            "checksum": model.checksums[name],
            "input": input_shape,
            "outputs": outputs,
        }
    path = model.directory / REFERENCE_FILE
    if not references:
        path.unlink(missing_ok=True)
        return None
    path.write_text(json.dumps(references) + "\n", encoding="utf-8")
    return path


def _list_network_names(model: ModelBundle) -> list[str]:
    return [file_name for file_name in model.checksums if file_name.endswith(".tflite")]


def _compute_deviation(model: ModelBundle, network_name: str, reference: dict[str, Any]) -> float:
    if reference["checksum"] != model.checksums[network_name]:
        raise ValueError(f"The reference checksum of {network_name} does not match its weights")
    outputs = _compute_outputs(model, network_name, reference["input"])
    deviations = [
        np.abs(outputs[output_name] - expected).max() / max(np.abs(expected).max(), 1e-6)
        for output_name, expected in reference["outputs"].items()
    ]
    return float(np.nan_to_num(deviations, nan=np.inf).max())


def _compute_outputs(
    model: ModelBundle, network_name: str, input_shape: list[int]
) -> dict[str, FloatArray]:
    """Return each output reduced to the means of up to `MAX_VALUES_PER_OUTPUT` equal chunks."""
    outputs = model.load_network(network_name).run(_create_test_pattern(input_shape))
    summaries = {}
    for output_name, values in outputs.items():
        chunks = np.array_split(values.ravel(), min(MAX_VALUES_PER_OUTPUT, values.size))
        summaries[output_name] = np.array([chunk.mean() for chunk in chunks])
    return summaries


def _create_test_pattern(shape: list[int]) -> FloatArray:
    """Return diagonal bands from 64 to 192, in integer arithmetic for exact reproducibility."""
    axis_weights = (1, 2, 3, 40)
    ramp = sum(axis * weight for axis, weight in zip(np.indices(shape), axis_weights, strict=False))
    return np.asarray(np.abs(ramp % 256 - 128) + 64, np.float32)


def _read_input_shape(path: Path) -> list[int]:
    from ai_edge_litert.interpreter import Interpreter

    return [int(length) for length in Interpreter(str(path)).get_input_details()[0]["shape"]]
