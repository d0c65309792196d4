"""A faster backward pass for depthwise convolutions on a CPU.

PyTorch falls back on slow reference code in bfloat16 when the stride is 2 or the kernel is
5 x 5, which takes over half of a MobileNet's training time. The gradients are the same.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class _DepthwiseFunction(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, stride: int) -> Tensor:
        context.save_for_backward(inputs, weight)
        context.stride = stride
        return functional.conv2d(inputs, weight, None, stride, weight.shape[2] // 2, 1, len(weight))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        inputs, weight = context.saved_tensors
        stride, padding, groups = context.stride, weight.shape[2] // 2, len(weight)
        dilated = gradient
        if stride > 1:
            dilated = torch.zeros_like(inputs)
            dilated[:, :, ::stride, ::stride] = gradient
        input_gradient = functional.conv2d(dilated, weight.flip(2, 3), None, 1, padding, 1, groups)
        if padding > 1:
            inputs, gradient = inputs.float(), gradient.float()
        weight_gradient = torch.nn.grad.conv2d_weight(
            inputs, weight.shape, gradient, stride, padding, groups=groups
        )
        return input_gradient, weight_gradient, None


class FastDepthwiseConv2d(nn.Module):
    """Shares the weight of a bias-free depthwise `layer`, under the same state-dict key."""

    def __init__(self, layer: nn.Conv2d) -> None:
        super().__init__()
        self.weight, self.stride = layer.weight, layer.stride[0]

    def forward(self, inputs: Tensor) -> Tensor:
        if self.training and inputs.dtype == torch.bfloat16 and not inputs.is_cuda:
            return _DepthwiseFunction.apply(inputs, self.weight.to(inputs.dtype), self.stride)
        padding, groups = self.weight.shape[2] // 2, len(self.weight)
        return functional.conv2d(inputs, self.weight, None, self.stride, padding, 1, groups)


def replace_depthwise_layers(network: nn.Module) -> None:
    for name, layer in list(network.named_modules()):
        if type(layer) is nn.Conv2d and layer.groups > 1 and layer.bias is None:
            network.set_submodule(name, FastDepthwiseConv2d(layer))
