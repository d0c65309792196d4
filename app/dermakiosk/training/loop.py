"""The training loop: learning-rate schedule, weight averaging, progress and resumption."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from dermakiosk.training.checkpoints import TrainingProgress, load_checkpoint, save_checkpoint

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
IS_CUDA = DEVICE.type == "cuda"
CHECKPOINT_INTERVAL_S = 600 if IS_CUDA else 60
AVERAGING_INTERVAL_STEPS = 4
MIN_AVERAGING_WEIGHT = 0.015
DECAY_FRACTION = 0.6
MAX_GRADIENT_NORM = 2.0
MAX_LOADER_WORKERS = 8


@dataclass(frozen=True)
class Schedule:
    """Linear warm-up, a plateau, then linear decay to zero over the last `DECAY_FRACTION`.

    With `time_limit_s`, the schedule is compressed to end at whichever limit comes first.
    """

    step_count: int
    warmup_step_count: int = 60
    time_limit_s: float = float("inf")

    def get_completed_fraction(self, progress: TrainingProgress) -> float:
        return max(progress.step / self.step_count, progress.elapsed_s / self.time_limit_s)

    def get_rate_factor(self, progress: TrainingProgress) -> float:
        decay = (1 - self.get_completed_fraction(progress)) / DECAY_FRACTION
        return min((progress.step + 1) / self.warmup_step_count, 1, decay)


def train_network[Network: nn.Module](
    network: Network,
    parameter_groups: list[dict[str, Any]],
    sample_batch: Callable[[Generator], Any],
    compute_loss: Callable[[Any], Tensor],
    schedule: Schedule,
    checkpoint_path: Path,
    optimizer_class: type[torch.optim.AdamW] = torch.optim.AdamW,
) -> Network:
    """Train from `checkpoint_path`, if it exists, and return the averaged weights on the CPU.

    `sample_batch` returns a tuple or dict of arrays; `compute_loss` gets them as device tensors.
    """
    network.to(DEVICE).train()
    optimizer = optimizer_class(parameter_groups, weight_decay=0.05, fused=True)
    peak_rates = [group["lr"] for group in optimizer.param_groups]
    average = AveragedModel(network, multi_avg_fn=_update_average, use_buffers=True).eval()
    state: dict[str, Any] = {"network": network, "average": average, "optimizer": optimizer}
    progress = load_checkpoint(state, checkpoint_path)
    is_finished = schedule.get_completed_fraction(progress) >= 1
    steps = range(0) if is_finished else range(progress.step, schedule.step_count)
    progress_bar = tqdm(
        desc=checkpoint_path.stem, initial=progress.step, total=schedule.step_count, mininterval=10
    )
    checkpoint_time_s, step_start_s = progress.elapsed_s, None
    for batch in _load_batches(sample_batch, checkpoint_path.stem, steps):
        for group, peak_rate in zip(optimizer.param_groups, peak_rates, strict=True):
            group["lr"] = peak_rate * schedule.get_rate_factor(progress)
        torch.manual_seed(progress.step)
        loss = compute_loss(_move_to_device(batch))
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM, foreach=True)
        optimizer.step()
        # The first step selects and compiles kernels, and does not count against the time limit.
        now_s = time.monotonic()
        progress = progress.advance_step(0 if step_start_s is None else now_s - step_start_s)
        step_start_s, is_finished = now_s, schedule.get_completed_fraction(progress) >= 1
        if progress.step % AVERAGING_INTERVAL_STEPS == 0 or is_finished:
            average.update_parameters(network)
            progress_bar.set_postfix(loss=loss.item(), refresh=False)
        progress_bar.update()
        if is_finished:
            save_checkpoint({"average": average}, progress, checkpoint_path)
            break
        if progress.elapsed_s - checkpoint_time_s > CHECKPOINT_INTERVAL_S:
            save_checkpoint(state, progress, checkpoint_path)
            checkpoint_time_s = progress.elapsed_s
    progress_bar.close()
    network.load_state_dict(average.module.state_dict())
    network.zero_grad()
    network.cpu().eval()
    return network


def create_autocast() -> torch.autocast:
    """Return a bfloat16 context, enabled only where the hardware computes in bfloat16."""
    is_native = (
        torch.cuda.is_bf16_supported(False) if IS_CUDA else torch.cpu._is_avx512_bf16_supported()
    )
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=is_native)


def _update_average(averaged: Any, current: Any, update_count: Any) -> None:
    """Exponential moving average whose weight starts high, so that early weights fade quickly."""
    if averaged[0].is_floating_point():
        weight = max(MIN_AVERAGING_WEIGHT, 3 / (int(update_count) + 3))
        torch._foreach_lerp_(averaged, current, weight)


@dataclass
class _SeededBatches(Dataset[Any]):
    sample_batch: Callable[[Generator], Any]
    run_name: str

    def __getitem__(self, step: int) -> Any:
        # A seed for each step gives a resumed run the same batches as an uninterrupted one.
        return self.sample_batch(np.random.default_rng([step, *self.run_name.encode()]))


def _load_batches(
    sample_batch: Callable[[Generator], Any], run_name: str, steps: Sequence[int]
) -> Iterable[Any]:
    """Sample in worker processes beside a GPU. Without one, the network needs every core."""
    worker_count = min(len(os.sched_getaffinity(0)) - 1, MAX_LOADER_WORKERS) if IS_CUDA else 0
    if worker_count:
        cv2.setNumThreads(0)  # OpenCV's thread pool does not survive a fork.
    loader: Iterable[Any] = DataLoader(
        _SeededBatches(sample_batch, run_name),
        batch_size=None,
        sampler=steps,
        num_workers=worker_count,
        pin_memory=IS_CUDA,
        multiprocessing_context="fork" if worker_count else None,
    )
    return loader


def _move_to_device(batch: Any) -> Any:
    if isinstance(batch, dict):
        return {name: tensor.to(DEVICE, non_blocking=True) for name, tensor in batch.items()}
    return [tensor.to(DEVICE, non_blocking=True) for tensor in batch]
