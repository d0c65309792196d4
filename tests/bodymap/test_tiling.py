import numpy as np
import pytest
from tests.support.synthetic_skin import FAIR_TONE

from dermakiosk.bodymap.detection.tiling import CORE_PX, MARGIN_PX, TILE_PX, run_tiled
from dermakiosk.bodymap.optical_density import compute_density

TILE_BORDER_PX = CORE_PX + MARGIN_PX


class RecordingNetwork:
    def __init__(self):
        self.tiles = []

    def run(self, inputs):
        self.tiles.append(inputs[0])
        return {"maps": np.zeros((1, TILE_PX // 4, TILE_PX // 4, 10), np.float32)}


def test_non_skin_is_filled_with_mean_skin_color_or_skipped():
    pixels, skin_mask = (
        np.zeros((CORE_PX, 3 * CORE_PX, 3), np.uint8),
        np.zeros((CORE_PX, 3 * CORE_PX), bool),
    )
    skin_mask[:, : TILE_BORDER_PX + 20] = skin_mask[100:130, 800:830] = True
    pixels[skin_mask] = FAIR_TONE
    network = RecordingNetwork()
    maps = run_tiled(network, pixels, skin_mask)
    assert len(network.tiles) == 2
    assert (network.tiles[1][:, -1] == compute_density(pixels[:1, :1])[0]).all()
    # The narrow strip in the second tile was searched; the small patch in the third was not.
    assert (maps[:, : (TILE_BORDER_PX + 20) // 4] == 0).all()
    assert (maps[:, (TILE_BORDER_PX + CORE_PX) // 4 :] < 0).all()


@pytest.mark.parametrize(
    ("width", "tile_count"), [(201, 1), (384, 1), (385, 2), (704, 2), (1023, 3)]
)
def test_tile_count_is_minimal(width, tile_count):
    network = RecordingNetwork()
    assert (run_tiled(network, np.zeros((301, width, 3), np.uint8)) == 0).all()
    assert len(network.tiles) == tile_count
