import numpy as np
import torch

from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.locator import LOCATOR_FILE
from dermakiosk.training.lesion.configs import MOBILE_CONFIG
from dermakiosk.training.lesion.networks import LocatorNetwork, RotationAveragedNetwork
from dermakiosk.training.warm_start import load_exported_layers


@torch.no_grad()
def test_warm_start_reproduces_the_exported_outputs():
    torch.manual_seed(0)
    model, network = find_model("locator"), LocatorNetwork(is_pretrained=False)
    pixels = torch.rand(2, 256, 256, 3) * 255
    load_exported_layers(network, model.get_verified_path(LOCATOR_FILE), pixels)
    expected = model.load_network(LOCATOR_FILE).run(pixels[:1].numpy())
    for name, values in network(pixels[:1]).items():
        np.testing.assert_allclose(values, expected[name], atol=0.01)


@torch.no_grad()
def test_rotation_average_turns_its_cells_with_the_image():
    torch.manual_seed(0)
    classifier = MOBILE_CONFIG.create_network(is_pretrained=False)
    torch.nn.init.normal_(classifier.head.weight)
    network, pixels = RotationAveragedNetwork(classifier, 4).eval(), torch.rand(1, 96, 96, 3) * 255
    upright, turned = network(pixels), network(pixels.rot90(1, (1, 2)))
    torch.testing.assert_close(turned["cell_logits"], upright["cell_logits"].rot90(1, (1, 2)))
    torch.testing.assert_close(upright["cell_logits"].mean((1, 2)), upright["logits"])
