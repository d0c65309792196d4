"""A model bundle is a directory of weights, with a `model.json` of metadata and checksums."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from dermakiosk.errors import KioskError
from dermakiosk.inference.litert import Network

METADATA_FILE, REFERENCE_FILE = "model.json", "reference.json"
WEIGHT_SUFFIXES = (".tflite", ".npz")
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the models inside the package, and a clone has them beside `app/`.
BUNDLED_MODELS_DIRECTORY = (
    _PACKAGE / "models" if (_PACKAGE / "models").is_dir() else _PACKAGE.parents[1] / "models"
)


class ModelError(KioskError):
    """A model bundle is corrupt or incompatible."""


class MissingModelError(ModelError):
    """No bundle with the requested name is installed."""


@dataclass(frozen=True)
class _RequiredMetadata:
    name: str
    checksums: dict[str, str]


@dataclass(frozen=True)
class ModelBundle:
    """`metadata` is the raw content of `model.json`; `parse_metadata` gives it a type."""

    directory: Path
    metadata: Mapping[str, Any]

    @property
    def name(self) -> str:
        return str(self.metadata["name"])

    @property
    def checksums(self) -> dict[str, str]:
        """The SHA-256 of each weight file, by file name."""
        return dict(self.metadata["checksums"])

    @property
    def checksum(self) -> str:
        """The SHA-256 of the metadata that determines a result, which is all but `figures`."""
        relevant = {key: value for key, value in self.metadata.items() if key != "figures"}
        return hashlib.sha256(json.dumps(relevant, sort_keys=True).encode()).hexdigest()

    def parse_metadata[Metadata](self, metadata_type: type[Metadata]) -> Metadata:
        """Validate `metadata` against a dataclass, ignoring the keys that it does not declare."""
        try:
            return msgspec.convert(self.metadata, metadata_type)
        except msgspec.ValidationError as error:
            raise _build_metadata_error(self.directory, error) from error

    def get_verified_path(self, file_name: str) -> Path:
        """Return the path of a weight file after checking its SHA-256."""
        path = self.directory / file_name
        if not path.is_file() or _hash_file(path) != self.checksums.get(file_name):
            raise ModelError(
                "model.corrupt_weights",
                "Model file {path} is missing or does not match its checksum. Reinstall it.",
                path=path,
            )
        return path

    def load_network(self, file_name: str, thread_count: int | None = None) -> Network:
        return Network(self.get_verified_path(file_name), thread_count)


def find_model(
    name: str, custom_models_directory: Path | None = None, required_checksum: str | None = None
) -> ModelBundle:
    """Return the first bundle called `name` that has a file with `required_checksum`, if given.

    `custom_models_directory` precedes the bundled models. It contains bundles, or is one.
    """
    custom = custom_models_directory
    directories = [*([custom / name, custom] if custom else []), BUNDLED_MODELS_DIRECTORY / name]
    for directory in directories:
        if (directory / METADATA_FILE).is_file():
            model = read_model(directory)
            if model.name == name and required_checksum in (None, *model.checksums.values()):
                return model
    if required_checksum:
        raise ModelError(
            "model.incompatible",
            "No {name} model with checksum {required_checksum} in {search_directories}. "
            "Retrain the head.",
            name=name,
            required_checksum=required_checksum,
            search_directories=", ".join(map(str, directories)),
        )
    raise MissingModelError(
        "model.missing",
        "No {name} model is installed. Make one with `dermakiosk train {name} --data DIR "
        "--out MODELS`, then add `--models MODELS`.",
        name=name,
    )


def read_model(directory: Path) -> ModelBundle:
    try:
        model = ModelBundle(directory, json.loads((directory / METADATA_FILE).read_bytes()))
    except ValueError as error:
        raise _build_metadata_error(directory, error) from error
    model.parse_metadata(_RequiredMetadata)
    return model


def write_model(directory: Path, metadata: object) -> ModelBundle:
    """Write `model.json` for the weights in `directory`, whose name is the model's default name.

    `metadata` is a mapping or a dataclass instance.
    """
    weight_paths = sorted(path for path in directory.iterdir() if path.suffix in WEIGHT_SUFFIXES)
    checksums = {path.name: _hash_file(path) for path in weight_paths}
    # NumPy's float64 is a subclass of float, which msgspec does not encode by itself.
    fields = msgspec.to_builtins(metadata, enc_hook=lambda value: value.tolist())
    if fields.get("checksums") != checksums:  # Any reference outputs are of earlier weights.
        (directory / REFERENCE_FILE).unlink(missing_ok=True)
    text = json.dumps({"name": directory.name, **fields, "checksums": checksums}, indent=1)
    (directory / METADATA_FILE).write_text(text + "\n", encoding="utf-8")
    return read_model(directory)


def _build_metadata_error(directory: Path, cause: Exception) -> ModelError:
    return ModelError(
        "model.corrupt_metadata",
        "{path} is invalid ({reason}). Reinstall the model.",
        path=directory / METADATA_FILE,
        reason=str(cause),
    )


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
