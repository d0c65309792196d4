"""Selects the spots that have no similar spot on the same patient (the ugly duckling sign).

A distance to the nearest neighbors, unlike one to the median, does not single out every mole on a
freckled back.
"""

from collections.abc import Sequence

from dermakiosk.bodymap.spots import Spot

MIN_SPOT_COUNT, MAX_OUTLIER_COUNT, NEIGHBOR_COUNT = 5, 3, 5
MIN_OUTLIER_DISTANCE = 2.75
"""About two thirds of synthetic validation scenes with only nevi stay below this."""
# One unit of distance in log size, log pigment, red, blue and unevenness.
FEATURE_SCALES = (0.2, 0.8, 0.6, 0.6, 0.3)
_IS_ONE_SIDED = (True, True, False, False, True)


def least_alike(spots: Sequence[Spot]) -> list[Spot]:
    """Return up to three outliers, the strongest first. Often there is none."""
    ranking = rank_outliers(spots)[:MAX_OUTLIER_COUNT]
    return [spot for spot, distance in ranking if distance > MIN_OUTLIER_DISTANCE]


def rank_outliers(spots: Sequence[Spot]) -> list[tuple[Spot, float]]:
    """Return each measured spot with its mean distance to its nearest neighbors, largest first.

    Being smaller, paler or more even than another spot adds no distance.
    """
    import numpy as np  # The stored types import this module, and load at start-up.

    measured = [(spot, spot.look) for spot in spots if spot.look]
    if len(measured) < MIN_SPOT_COUNT:
        return []
    areas, darkness, *ratios = np.array(
        [
            (spot.width * spot.height, look.darkness, look.red, look.blue, look.unevenness)
            for spot, look in measured
        ]
    ).T
    log_pigment = np.log(areas * darkness)
    features = np.column_stack([np.log(areas) / 2, log_pigment, *ratios]) / FEATURE_SCALES
    differences = features[:, None] - features
    differences = np.where(_IS_ONE_SIDED, differences.clip(0), differences)
    # The color of a spot with little pigment is mostly noise.
    reliability = ((log_pigment - np.median(log_pigment)) / 2).clip(0, 1)
    differences[..., 2:] *= reliability[:, None, None]
    nearest = np.sort(np.linalg.norm(differences, axis=2))[:, 1 : NEIGHBOR_COUNT + 1]
    distances = nearest.mean(1).tolist()
    ranking = [(spot, distance) for (spot, _), distance in zip(measured, distances, strict=True)]
    return sorted(ranking, key=lambda item: -item[1])
