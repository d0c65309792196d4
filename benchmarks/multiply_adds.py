"""Counts each method's multiply-adds. Needs the train extra."""

import torch
from torch.utils.flop_counter import FlopCounterMode

from dermakiosk.datasets.lesion.locator_scenes import SCENE_SIZE_PX
from dermakiosk.lesion import hascc
from dermakiosk.training.hascc.low_rank import factorize_convolutions
from dermakiosk.training.hascc.vgg import RANKS, Vgg
from dermakiosk.training.lesion.configs import MOBILE_CONFIG
from dermakiosk.training.lesion.networks import LocatorNetwork, RotationAveragedNetwork


def print_multiply_adds(name: str, network: torch.nn.Module, size_px: int) -> None:
    with FlopCounterMode(display=False) as counter:
        network.eval()(torch.zeros(1, size_px, size_px, 3))
    print(f"{name}: {counter.get_total_flops() / 2e9:.2f} G")


def main() -> None:
    print_multiply_adds("Locator, one pass", LocatorNetwork(is_pretrained=False), SCENE_SIZE_PX)
    network = MOBILE_CONFIG.create_network(is_pretrained=False)
    classifier = RotationAveragedNetwork(network, MOBILE_CONFIG.view_count)
    print_multiply_adds("Classifier, one lesion", classifier, MOBILE_CONFIG.input_size)
    vgg, size_px = Vgg(False), hascc.INPUT_SIZE_PX
    print_multiply_adds("HASCC, unfactored", vgg, size_px)
    vgg.layers = factorize_convolutions(vgg.layers, torch.randn(1, 3, size_px, size_px), RANKS)
    print_multiply_adds("HASCC, factored", vgg, size_px)


if __name__ == "__main__":
    main()
