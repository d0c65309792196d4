import numpy as np

from dermakiosk.datasets.bodymap.assets import find_tiles, load_assets
from dermakiosk.datasets.bodymap.scenes import compose_scene


def test_scenes_are_deterministic_and_use_held_out_skin(data):
    assets = load_assets([data], "test", 30)
    training_names = {path.stem for path in find_tiles([data], "train")}
    assert len(assets.tiles) == 4
    assert not training_names & {tile.name for tile in assets.tiles}
    first, second = (compose_scene(assets, 320, 20, np.random.default_rng(3)) for _ in range(2))
    assert (first.pixels == second.pixels).all()
    assert len(first.boxes)
    assert first.skin_mask[first.lesion_mask].all()
    assert not (first.ignore_mask & first.lesion_mask).any()
