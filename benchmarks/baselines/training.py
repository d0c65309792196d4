"""Trains each baseline in a new process, so that its measured cost is its own."""

import importlib
import json
import shutil
import sys
import time
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

from benchmarks.baselines.registry import MODULES, TRAINING_RECORD_FILE, get_model_directory
from benchmarks.baselines.task import TrainingTask
from benchmarks.baselines.vgg_features import cache_features, read_clocks
from benchmarks.measurement import run_in_new_process

from dermakiosk.bench.system_info import get_processor_name
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.training.checkpoints import create_checkpoint_directory

SPLITS = ("train", "val")
VGG16_MODULES = ("hascc_float", "pca_vgg16")


def train_baselines(
    budgets_s: Mapping[Sequence[str], float],
    samples: Sequence[LesionSample],
    baselines_directory: Path,
) -> None:
    """Train for each set of classes within its budget, skipping finished baselines.

    An interrupted baseline restarts, so that its recorded time covers the complete run.
    """
    class_names = {name for classes in budgets_s for name in classes}
    selected_samples = [
        sample for sample in samples if sample.class_name in class_names and sample.split in SPLITS
    ]
    vgg_directory = create_checkpoint_directory(baselines_directory, selected_samples)
    for (classes, budget_s), module in product(budgets_s.items(), MODULES):
        directory = get_model_directory(baselines_directory, classes, module)
        if not (directory / TRAINING_RECORD_FILE).exists():
            print(f"Training {module} for {len(classes)} classes", file=sys.stderr)
            if module in VGG16_MODULES:
                run_in_new_process(cache_features, selected_samples, vgg_directory)
            shutil.rmtree(directory, ignore_errors=True)
            task_samples = [sample for sample in selected_samples if sample.class_name in classes]
            run_in_new_process(
                _train_baseline, module, classes, task_samples, directory, budget_s, vgg_directory
            )


def _train_baseline(
    module: str,
    classes: Sequence[str],
    samples: Sequence[LesionSample],
    directory: Path,
    budget_s: float,
    vgg_directory: Path,
) -> None:
    """The record is written last, and marks the directory as finished."""
    baseline = importlib.import_module(f"benchmarks.baselines.{module}")
    train, val = ([sample for sample in samples if sample.split == split] for split in SPLITS)
    directory.mkdir(parents=True, exist_ok=True)
    start_times_s = read_clocks()
    task = TrainingTask(classes, train, val, time.process_time() + budget_s, vgg_directory)
    trials = baseline.train_model(task, directory)
    seconds, cpu_seconds = read_clocks() - start_times_s + task.shared_times_s
    record = {
        "seconds": round(seconds),
        "cpu_seconds": round(cpu_seconds),
        "vgg_cpu_seconds": round(task.shared_times_s[1]),
        "budget_cpu_seconds": budget_s,
        "device": get_processor_name(),
        "trials": trials,
    }
    shutil.rmtree(directory / "checkpoints", ignore_errors=True)
    (directory / TRAINING_RECORD_FILE).write_text(json.dumps(record, indent=1))
