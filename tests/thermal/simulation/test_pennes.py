import math
from dataclasses import replace

import numpy as np
import pytest

from dermakiosk.thermal.simulation.pennes import (
    BLOOD_J_PER_M3K,
    Convection,
    Tissue,
    TissueLayer,
    TissueModel,
)

RING_EDGES_MM = np.array([0.0, 5, 10])
INERT_TISSUE = Tissue(kg_per_m3=1000, j_per_kgk=3600, w_per_mk=0.5, perfusion_per_s=0, w_per_m3=0)


def test_steady_state_of_perfused_slab_matches_closed_form():
    k, perfusion, heat, h, depth = INERT_TISSUE.w_per_mk, 0.003, 700, 10, 0.012
    tissue = replace(INERT_TISSUE, perfusion_per_s=perfusion, w_per_m3=heat)
    model = TissueModel([TissueLayer(tissue, 12, 40)], RING_EDGES_MM)
    m, source = math.sqrt(perfusion * BLOOD_J_PER_M3K / k), heat / (perfusion * BLOOD_J_PER_M3K)
    cosh, sinh = math.cosh(m * depth), math.sinh(m * depth)
    # T = 37 + source + a cosh(mz) + b sinh(mz), with k T' = h (T - 22) on top and 37 underneath.
    a, _ = np.linalg.solve([[cosh, sinh], [-h, k * m]], [-source, h * (15 + source)])
    surface = model.solve_phase(Convection(22, h)).compute_surface_celsius(0)
    assert surface == pytest.approx(37 + source + a, abs=0.01)


@pytest.mark.parametrize("time_s", [2, 10, 60])
def test_cooling_of_half_space_matches_closed_form(time_s):
    layers = [TissueLayer(INERT_TISSUE, 3, 30), TissueLayer(INERT_TISSUE, 17, 30)]
    model = TissueModel(layers, RING_EDGES_MM)
    initial_celsius = model.solve_phase(Convection(37, 10)).steady_celsius
    cooling = model.solve_phase(Convection(5, 100), initial_celsius)
    beta = 100 * math.sqrt(time_s / (0.5 * 1000 * 3600))
    expected = 5 + 32 * math.exp(beta**2) * math.erfc(beta)
    assert cooling.compute_surface_celsius(time_s) == pytest.approx(expected, abs=0.03)
