"""Loads an exported network's weights back into PyTorch, so that training can continue from it."""

from pathlib import Path

import torch
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from torch import Tensor, nn

from dermakiosk.training.depthwise import FastDepthwiseConv2d

HARD_SIGMOID_OFFSET = 3
"""Export folds the addition in relu6(x + 3) / 6 into the preceding bias."""
_WEIGHT_AXES = {
    "CONV_2D": (0, 3, 1, 2),
    "DEPTHWISE_CONV_2D": (3, 0, 1, 2),
    "FULLY_CONNECTED": (0, 1),
}


def read_exported_layers(path: Path) -> list[tuple[Tensor, Tensor]]:
    """Return each layer's float weight and bias, in order, from a weight-quantized file."""
    interpreter = Interpreter(
        str(path),
        experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
        experimental_preserve_all_tensors=True,
    )
    interpreter.allocate_tensors()
    interpreter.invoke()  # Dequantizes the weights.
    layers = []
    for operation in interpreter._get_ops_details():
        if axes := _WEIGHT_AXES.get(operation["op_name"]):
            weight, bias = (interpreter.get_tensor(index) for index in operation["inputs"][1:])
            layers.append((torch.from_numpy(weight).permute(axes), torch.from_numpy(bias)))
    return layers


@torch.no_grad()
def load_exported_layers(network: nn.Module, path: Path, examples: Tensor) -> None:
    """Copy the layers at `path` into `network` in execution order, up to the first mismatch.

    Export folds each batch normalization into its convolution. It is restored as the identity
    on the statistics of `examples`, so that it computes the same in both modes.
    """
    layers = read_exported_layers(path)
    pending: list[tuple[Tensor, Tensor]] = []
    gated_layers = [
        block.conv_expand
        for block in network.modules()
        if isinstance(getattr(block, "gate", None), nn.Hardsigmoid)
    ]

    def load_layer(module: nn.Module, inputs: tuple[Tensor]) -> None:
        if isinstance(module, nn.BatchNorm2d):
            if pending:
                _restore_batch_norm(module, inputs[0], pending.pop())
        elif layers and layers[0][0].shape == module.get_parameter("weight").shape:
            weight, bias = layers.pop(0)
            if getattr(module, "bias", None) is None:
                # Unit filters give every layer the same effective learning rate.
                norms = weight.flatten(1).norm(dim=1).clamp(min=1e-6)
                weight = weight / norms[:, None, None, None]
                pending.append((norms, bias))
            else:
                offset = HARD_SIGMOID_OFFSET if module in gated_layers else 0
                module.get_parameter("bias").copy_(bias - offset)
            module.get_parameter("weight").copy_(weight)
        else:
            layers.clear()

    layer_types = (nn.Conv2d, FastDepthwiseConv2d, nn.Linear, nn.BatchNorm2d)
    hooks = [
        module.register_forward_pre_hook(load_layer)
        for module in network.modules()
        if isinstance(module, layer_types)
    ]
    network.eval()(examples)
    for hook in hooks:
        hook.remove()


def _restore_batch_norm(
    module: nn.BatchNorm2d, inputs: Tensor, folded: tuple[Tensor, Tensor]
) -> None:
    scale, bias = folded
    variance, mean = torch.var_mean(inputs, (0, 2, 3))
    module.get_buffer("running_mean").copy_(mean)
    module.get_buffer("running_var").copy_(variance)
    module.weight.copy_(scale * (variance + module.eps).sqrt())
    module.bias.copy_(scale * mean + bias)
