"""Stores a recipe's intermediate results, so that an interrupted run can resume."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import torch

from dermakiosk.imaging.types import FloatArray

if TYPE_CHECKING:
    from dermakiosk.datasets.lesion.samples import LesionSample


@dataclass(frozen=True)
class TrainingProgress:
    step: int = 0
    elapsed_s: float = 0.0

    def advance_step(self, step_duration_s: float) -> Self:
        return type(self)(self.step + 1, self.elapsed_s + step_duration_s)


def create_checkpoint_directory(output_directory: Path, samples: Sequence["LesionSample"]) -> Path:
    """Return a directory named by a hash of `samples`, so that other data never resumes from it."""
    listing = [(sample.name, sample.diagnosis, sample.split) for sample in samples]
    digest = hashlib.sha256(repr(listing).encode()).hexdigest()
    directory = output_directory / "checkpoints" / digest[:12]
    directory.mkdir(parents=True, exist_ok=True)
    return directory


def load_or_compute(
    path: Path, compute: Callable[[], dict[str, FloatArray]]
) -> dict[str, FloatArray]:
    """Return the arrays in the .npz file at `path`, writing it from `compute` if it is absent."""
    if not path.exists():
        temporary_path = path.with_suffix(".partial.npz")
        np.savez(temporary_path, allow_pickle=False, **compute())
        temporary_path.replace(path)
    with np.load(path) as arrays:
        return dict(arrays)


def load_checkpoint(state: dict[str, Any], path: Path) -> TrainingProgress:
    """Load each module or optimizer in `state` that `path` holds, and return the saved progress."""
    if not path.exists():
        return TrainingProgress()
    checkpoint = torch.load(path, "cpu", weights_only=True)
    for name in state.keys() & checkpoint.keys():
        state[name].load_state_dict(checkpoint[name])
    if "network" not in checkpoint:  # A finished run stores its averaged weights alone.
        state["network"].load_state_dict(state["average"].module.state_dict())
    return TrainingProgress(**checkpoint["progress"])


def save_checkpoint(state: dict[str, Any], progress: TrainingProgress, path: Path) -> None:
    is_cuda = torch.cuda.is_available()
    device = torch.cuda.get_device_name() if is_cuda else f"{torch.get_num_threads()} CPU threads"
    checkpoint = {name: component.state_dict() for name, component in state.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_suffix(".partial")
    torch.save(checkpoint | {"progress": asdict(progress), "device": device}, temporary_path)
    temporary_path.replace(path)


def get_training_time(checkpoint_paths: Iterable[Path]) -> dict[str, Any]:
    """Return the runs' total `seconds`, over all resumptions, and the `device` that they ran on."""
    checkpoints = [torch.load(path, "cpu", weights_only=True) for path in checkpoint_paths]
    return {
        "seconds": round(sum(checkpoint["progress"]["elapsed_s"] for checkpoint in checkpoints)),
        "device": " and ".join(sorted({checkpoint["device"] for checkpoint in checkpoints})),
    }
