"""Factors each 3x3 convolution into `rank` 3x1 filters followed by a 1x3 convolution.

The factorization is Jaderberg, Vedaldi and Zisserman's (2014), and the fit follows Zhang, Zou, He
and Sun (2016). It needs about a hundred unlabelled images.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

PATCH_COUNT = 12_000
"""The number of image positions on which each layer is fitted."""
ITERATION_COUNT = 8


@torch.no_grad()
def factorize_convolutions(
    layers: nn.Sequential, inputs: Tensor, ranks: Sequence[int | None]
) -> nn.Sequential:
    """`ranks` has each convolution's number of 3x1 filters, or None to leave it unchanged.

    Each layer is fitted on the output of the factorized layers before it, and so compensates for
    their error.
    """
    result, remaining_ranks = nn.Sequential(), iter(ranks)
    original_maps = factorized_maps = inputs
    for layer in layers:
        original_maps = layer(original_maps)
        if isinstance(layer, nn.Conv2d) and (rank := next(remaining_ranks)):
            result.append(_fit_vertical_convolution(layer, factorized_maps, rank))
            factorized_maps = result[-1](factorized_maps)
            result.append(_fit_horizontal_convolution(factorized_maps, original_maps))
        else:
            result.append(layer)
        factorized_maps = result[-1](factorized_maps)
    return result


def _fit_vertical_convolution(layer: nn.Conv2d, inputs: Tensor, rank: int) -> nn.Conv2d:
    """Return the principal components of the responses of `layer`'s kernel columns to `inputs`."""
    columns = layer.weight.permute(1, 2, 0, 3).flatten(2).flatten(0, 1).double()
    patches = _sample_patches(inputs, 3, 1)
    cholesky = torch.linalg.cholesky(_compute_regularized_gram(patches))
    whitened = cholesky.T @ columns
    eigenvectors = torch.linalg.eigh(whitened @ whitened.T)[1][:, -rank:]
    filters = torch.linalg.solve_triangular(cholesky.T, eigenvectors, upper=True).float()
    # int8 has one activation scale for each layer, so the channels need similar ranges.
    filters /= (patches @ filters).abs().amax(0)
    convolution = nn.Conv2d(layer.in_channels, rank, (3, 1), padding=(1, 0), bias=False)
    convolution.weight.copy_(filters.T.reshape(convolution.weight.shape))
    return convolution


def _fit_horizontal_convolution(inputs: Tensor, outputs: Tensor) -> nn.Conv2d:
    """Fit by iterated least squares.

    Where the following ReLU outputs zero, any negative value is correct, so each iteration sets
    the target there to the previous prediction.
    """
    patches = functional.pad(_sample_patches(inputs, 1, 3), (0, 1), value=1)
    target = expected = _sample_patches(outputs)
    inverse = torch.linalg.inv(_compute_regularized_gram(patches))
    for _ in range(ITERATION_COUNT):
        solution = (inverse @ (patches.T @ target).double()).float()
        target = torch.where(expected > 0, expected, (patches @ solution).clamp(max=0))
    convolution = nn.Conv2d(inputs.shape[1], outputs.shape[1], (1, 3), padding=(0, 1))
    weight, bias = solution[:-1].T.reshape(convolution.weight.shape), solution[-1]
    convolution.load_state_dict({"weight": weight, "bias": bias})
    return convolution


def _sample_patches(maps: Tensor, height: int = 1, width: int = 1) -> Tensor:
    """Return one flattened patch in each row. Maps of equal size use the same positions."""
    image_count, _, row_count, column_count = maps.shape
    shape = (image_count, row_count, column_count)
    generator = torch.Generator().manual_seed(0)
    order = torch.randperm(image_count * row_count * column_count, generator=generator)
    image, row, column = torch.unravel_index(order[:PATCH_COUNT], shape)
    padded = functional.pad(maps, (width // 2, width // 2, height // 2, height // 2))
    return padded.unfold(2, height, 1).unfold(3, width, 1)[image, :, row, column].flatten(1)


def _compute_regularized_gram(patches: Tensor) -> Tensor:
    """The ridge has a lower limit for layers in which most channels are always zero."""
    gram = patches.double().T @ patches.double()
    ridge = (1e-4 * gram.diagonal().median()).clamp(min=1e-7 * gram.diagonal().mean())
    return gram + ridge * torch.eye(len(gram))
