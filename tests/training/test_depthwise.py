import pytest
import torch
from torch import nn

from dermakiosk.training.depthwise import FastDepthwiseConv2d


@pytest.mark.parametrize(("kernel_size", "stride"), [(3, 1), (3, 2), (5, 1), (5, 2)])
def test_fast_backward_pass_matches_pytorch_gradients(kernel_size, stride):
    torch.manual_seed(0)
    layer = nn.Conv2d(4, 4, kernel_size, stride, kernel_size // 2, groups=4, bias=False)
    inputs = torch.randn(2, 4, 14, 14, requires_grad=True)
    expected, actual = (
        torch.autograd.grad(outputs.float().square().sum(), [inputs, layer.weight])
        for outputs in (layer(inputs), FastDepthwiseConv2d(layer)(inputs.bfloat16()))
    )
    for gradient, reference in zip(actual, expected, strict=True):
        assert (gradient - reference).norm() < 0.01 * reference.norm()  # bfloat16 has 8 bits.
