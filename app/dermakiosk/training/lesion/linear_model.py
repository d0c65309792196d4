"""Convex fits of the eight logits, with partial labels."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from dermakiosk.imaging.types import BoolArray, FloatArray

MAX_ITERATION_COUNT = 80


def compute_label_losses(logits: Tensor, label_masks: Tensor) -> Tensor:
    """Return minus the log of the summed probability of each row's allowed diagnoses."""
    return -logits.log_softmax(1).masked_fill(~label_masks, -1e4).logsumexp(1)


def minimize_loss(parameters: list[Tensor], compute_loss: Callable[[], Tensor]) -> None:
    """Optimize `parameters` in place with L-BFGS."""
    optimizer: Any = torch.optim.LBFGS(
        parameters, max_iter=MAX_ITERATION_COUNT, history_size=20, line_search_fn="strong_wolfe"
    )

    def compute_gradients() -> Tensor:
        optimizer.zero_grad()
        loss = compute_loss()
        torch.autograd.backward(loss)
        return loss.detach()

    optimizer.step(compute_gradients)


def fit_linear_weights(
    inputs: FloatArray, offsets: FloatArray, label_masks: BoolArray, penalty: float
) -> FloatArray:
    """Return the (F, 8) weights of an L2-penalized fit of `inputs @ weights + offsets`."""
    x, offset = torch.from_numpy(inputs).float(), torch.from_numpy(offsets).float()
    masks = torch.from_numpy(label_masks)
    weights = torch.zeros(inputs.shape[1], label_masks.shape[1], requires_grad=True)

    def compute_loss() -> Tensor:
        losses = compute_label_losses(x @ weights + offset, masks)
        return losses.mean() + penalty * weights.square().sum()

    minimize_loss([weights], compute_loss)
    return np.asarray(weights.detach().numpy())


def fit_standardized_layer(
    features: FloatArray, offsets: FloatArray, label_masks: BoolArray, penalty: float
) -> tuple[FloatArray, FloatArray]:
    """Fit on standardized `features`; return the weights and bias that apply to the raw ones."""
    features = features.astype(np.float32)
    mean, deviation = features.mean(0), features.std(0)
    deviation += 0.1 * deviation.mean()
    # A large constant column leaves the bias almost unpenalized.
    inputs = np.column_stack([(features - mean) / deviation, np.full(len(features), 10, "f")])
    fitted = fit_linear_weights(inputs, offsets, label_masks, penalty)
    weights = fitted[:-1] / deviation[:, None]
    return weights, 10 * fitted[-1] - mean @ weights
