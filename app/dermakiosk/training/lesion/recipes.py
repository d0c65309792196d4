"""The recipes for the two close-up networks, from labeled samples to model bundles."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from dermakiosk.datasets.lesion.cache_builder import build_image_cache
from dermakiosk.datasets.lesion.image_cache import ImageCache
from dermakiosk.datasets.lesion.samples import NOT_SKIN, LesionSample, select_samples
from dermakiosk.errors import KioskError
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.training.checkpoints import create_checkpoint_directory, get_training_time
from dermakiosk.training.lesion import configs
from dermakiosk.training.lesion.bundles import sample_examples, write_classifier, write_locator
from dermakiosk.training.lesion.classifier import distill_classifiers, fine_tune_classifier
from dermakiosk.training.lesion.decision import fit_decision
from dermakiosk.training.lesion.locator import train_locator
from dermakiosk.training.lesion.margin import measure_threshold_shortfalls
from dermakiosk.training.lesion.networks import ClassifierNetwork, LocatorNetwork
from dermakiosk.training.lesion.novelty import add_novelty_detector
from dermakiosk.training.lesion.sampler import LabeledBatchSampler
from dermakiosk.training.lesion.thresholds import validate_class_counts
from dermakiosk.training.loop import Schedule
from dermakiosk.training.model_metadata import get_provenance
from dermakiosk.training.warm_start import load_exported_layers, read_exported_layers

LOCATOR_STEP_COUNT, FINE_TUNING_STEP_COUNT, DISTILLATION_STEP_COUNT = 6000, 3000, 7000
WARMUP_STEP_COUNT, WARM_START_WARMUP_STEP_COUNT = 200, 40
WARM_START_EXAMPLE_COUNT, WARM_START_EXAMPLE_SIZE_PX = 64, 224
FROZEN_STAGE_COUNT = 3
# The row of a format-1 network's seven-class layer for each diagnosis: akiec serves ak and scc.
FORMAT_1_CLASS_ROWS = [0, 1, 2, 3, 4, 5, 0, 6]


@dataclass(frozen=True, kw_only=True)
class RecipeOptions:
    step_count: int | None = None
    """Replaces the default length of every stage."""
    start_path: Path | None = None
    """An exported MobileNet to continue from, in place of ImageNet's weights."""
    student: str | None = None
    """A key of `STUDENT_CONFIGS` to distill into, or None to train a MobileNet on labels alone."""

    def create_schedule(self, default_step_count: int) -> Schedule:
        warmup_step_count = WARM_START_WARMUP_STEP_COUNT if self.start_path else WARMUP_STEP_COUNT
        return Schedule(self.step_count or default_step_count, warmup_step_count)


def can_train_locator(samples: Sequence[LesionSample]) -> bool:
    dermoscopy = select_samples(samples, ImageKind.DERMOSCOPY, "train")
    has_other_scenes = all(select_samples(samples, s, "train") for s in (ImageKind.PHOTO, NOT_SKIN))
    return has_other_scenes and any(sample.mask_path for sample in dermoscopy)


def run_locator_recipe(
    samples: Sequence[LesionSample], output_directory: Path, options: RecipeOptions
) -> ModelBundle:
    if not can_train_locator(samples):
        raise KioskError(
            "training.locator_data",
            "The locator needs dermoscopy with masks, phone photos and a directory named not_skin "
            "in the train split of --data.",
        )
    directory = create_checkpoint_directory(output_directory, samples)
    cache = build_image_cache(samples, directory)
    torch.manual_seed(0)
    network = LocatorNetwork(is_pretrained=options.start_path is None)
    if options.start_path:
        _load_start_weights(network, options.start_path, cache)
    checkpoint_path = directory / "locator.pt"
    train_locator(network, cache, options.create_schedule(LOCATOR_STEP_COUNT), checkpoint_path)
    provenance = _describe_training(samples, cache, [checkpoint_path])
    model = write_locator(network, cache, output_directory / "locator", provenance)
    return add_novelty_detector(model, samples)


def run_classifier_recipe(
    samples: Sequence[LesionSample], output_directory: Path, options: RecipeOptions
) -> ModelBundle:
    """Train and export the network, then calibrate it and set its thresholds on `val`."""
    for kind in ImageKind:
        validate_class_counts(select_samples(samples, kind, "val"), f"the {kind} `val` images")
    directory = create_checkpoint_directory(output_directory, samples)
    cache = build_image_cache(samples, directory)
    sampler = LabeledBatchSampler(cache)
    torch.manual_seed(0)
    config = configs.STUDENT_CONFIGS[options.student] if options.student else configs.MOBILE_CONFIG
    network = config.create_network(is_pretrained=options.start_path is None)
    if options.start_path:
        _load_start_weights(network, options.start_path, cache)
    shortfalls = measure_threshold_shortfalls(network, samples, cache)
    schedule = options.create_schedule(FINE_TUNING_STEP_COUNT)
    checkpoint_paths = [directory / f"{options.student or 'classifier'}.pt"]
    if options.student:
        teachers = [(teacher, teacher.create_network()) for teacher in configs.TEACHER_CONFIGS]
        for teacher_config, teacher in teachers:
            checkpoint_paths.append(directory / f"{teacher_config.encoder_name}.pt")
            fine_tune_classifier(teacher_config, teacher, sampler, schedule, checkpoint_paths[-1])
        schedule = options.create_schedule(DISTILLATION_STEP_COUNT)
        distill_classifiers([(config, network)], teachers, sampler, schedule, checkpoint_paths[0])
    else:
        fine_tune_classifier(config, network, sampler, schedule, checkpoint_paths[0])
    provenance = _describe_training(samples, cache, checkpoint_paths)
    provenance |= {"encoder": config.encoder_name, "threshold_shortfalls": shortfalls}
    write_classifier(config, network, cache, output_directory / "classifier", provenance)
    return fit_decision(samples, output_directory)


def _load_start_weights(
    network: LocatorNetwork | ClassifierNetwork, path: Path, cache: ImageCache
) -> None:
    """Load `path` and freeze the early stages, whose backward pass takes a third of a step."""
    examples = sample_examples(cache, WARM_START_EXAMPLE_SIZE_PX, WARM_START_EXAMPLE_COUNT)
    load_exported_layers(network, path, torch.from_numpy(examples).float())
    weight, bias = read_exported_layers(path)[-2]
    if isinstance(network, ClassifierNetwork) and len(bias) == max(FORMAT_1_CLASS_ROWS) + 1:
        rows = torch.tensor(FORMAT_1_CLASS_ROWS)
        split_bias = bias[rows] - rows.bincount()[rows].log()
        network.head.load_state_dict({"weight": weight[rows], "bias": split_bias})
    encoder: Any = network.encoder
    for module in (encoder.conv_stem, encoder.bn1, encoder.blocks[:FROZEN_STAGE_COUNT]):
        module.requires_grad_(False)


def _describe_training(
    samples: Sequence[LesionSample], cache: ImageCache, checkpoint_paths: list[Path]
) -> dict[str, Any]:
    is_train = cache.get_column("split") == "train"
    training = [sample for sample, flag in zip(samples, is_train, strict=True) if flag]
    return get_provenance(training) | {"training": get_training_time(checkpoint_paths)}
