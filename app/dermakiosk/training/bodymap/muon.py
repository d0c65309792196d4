"""The Muon optimizer (Jordan, 2024): orthogonalized momentum for convolution weights."""

import torch
from torch import Tensor

MOMENTUM = 0.9
_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)


class Muon(torch.optim.AdamW):
    """AdamW, except for groups marked `orthogonal`. PyTorch's own Muon takes only matrices, and
    computes in bfloat16, which most processors emulate."""

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override,unused-ignore]
        for group in self.param_groups:
            for weight in group["params"] if group.get("orthogonal") else ():
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 1 - MOMENTUM)
                step = _orthogonalize_matrix(weight.grad.lerp(momentum, MOMENTUM).flatten(1))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                # Scaled to the norm of an AdamW step, so that one learning rate suits both.
                weight.sub_(step.view(weight.shape), alpha=group["lr"] * 0.2 * step.shape[1] ** 0.5)
                weight.grad = None
        super().step()

    def __setstate__(self, state: dict[str, object]) -> None:
        torch.optim.Optimizer.__setstate__(self, state)  # AdamW's expects its own state throughout.


def _orthogonalize_matrix(matrix: Tensor) -> Tensor:
    """Return the Newton-Schulz orthogonalization of `matrix`, which has rows <= columns."""
    a, b, c = _NEWTON_SCHULZ_COEFFICIENTS
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix
