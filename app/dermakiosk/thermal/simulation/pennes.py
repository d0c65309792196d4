"""The Pennes bioheat equation for layered skin around a circular lesion.

It uses finite volumes in radius and depth. Each phase is linear, so its eigenmodes give the exact
solution in time.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.types import FloatArray, IntArray

BLOOD_CELSIUS = 37.0
BLOOD_J_PER_M3K = 1060 * 3700


@dataclass(frozen=True, kw_only=True)
class Tissue:
    kg_per_m3: float
    j_per_kgk: float
    w_per_mk: float
    perfusion_per_s: float
    w_per_m3: float


@dataclass(frozen=True)
class TissueLayer:
    tissue: Tissue
    thickness_mm: float
    cell_count: int


@dataclass(frozen=True)
class Inclusion:
    tissue: Tissue
    radius_mm: float
    depth_mm: float


@dataclass(frozen=True)
class Convection:
    """The surface boundary condition. Each field is a scalar, or has one value for each ring."""

    celsius: float | FloatArray
    w_per_m2k: float | FloatArray


EPIDERMIS = Tissue(kg_per_m3=1200, j_per_kgk=3589, w_per_mk=0.235, perfusion_per_s=0, w_per_m3=0)
PAPILLARY_DERMIS = Tissue(
    kg_per_m3=1200, j_per_kgk=3300, w_per_mk=0.445, perfusion_per_s=0.0002, w_per_m3=368.1
)
RETICULAR_DERMIS = Tissue(
    kg_per_m3=1200, j_per_kgk=3300, w_per_mk=0.445, perfusion_per_s=0.0013, w_per_m3=368.1
)
FAT = Tissue(kg_per_m3=1000, j_per_kgk=2674, w_per_mk=0.185, perfusion_per_s=0.0001, w_per_m3=368.3)
MUSCLE = Tissue(
    kg_per_m3=1085, j_per_kgk=3800, w_per_mk=0.51, perfusion_per_s=0.0027, w_per_m3=684.2
)
TUMOR = Tissue(
    kg_per_m3=1030, j_per_kgk=3852, w_per_mk=0.558, perfusion_per_s=0.0063, w_per_m3=3700
)
SKIN_LAYERS = (
    TissueLayer(EPIDERMIS, 0.1, 1),
    TissueLayer(PAPILLARY_DERMIS, 0.7, 3),
    TissueLayer(RETICULAR_DERMIS, 0.8, 2),
    TissueLayer(FAT, 2, 4),
    TissueLayer(MUSCLE, 8, 5),
)


@dataclass(frozen=True, kw_only=True)
class PhaseSolution:
    """Cell temperatures over time, under one `Convection`."""

    steady_celsius: FloatArray
    modes: FloatArray
    rates_per_s: FloatArray
    air_celsius: FloatArray
    air_weight: FloatArray
    """The weight of the air in each ring's surface temperature."""

    def compute_cell_celsius(self, time_s: float) -> FloatArray:
        return np.asarray(self.steady_celsius + self.modes @ np.exp(-self.rates_per_s * time_s))

    def compute_surface_celsius(self, time_s: float) -> FloatArray:
        """Return one temperature for each ring."""
        top = slice(len(self.air_weight))
        cells = self.steady_celsius[top] + self.modes[top] @ np.exp(-self.rates_per_s * time_s)
        return np.asarray(cells + (self.air_celsius - cells) * self.air_weight)


class TissueModel:
    """A cylinder of tissue, at blood temperature underneath and insulated at its outer edge."""

    def __init__(
        self,
        layers: Sequence[TissueLayer],
        ring_edges_mm: FloatArray,
        lesion: Inclusion | None = None,
    ) -> None:
        cell_counts = [layer.cell_count for layer in layers]
        heights_mm = [layer.thickness_mm / layer.cell_count for layer in layers]
        heights = np.repeat(heights_mm, cell_counts)[:, None] / 1e3
        edges = ring_edges_mm / 1e3
        widths, self._ring_areas = np.diff(edges), np.pi * np.diff(edges**2)
        layer_properties = [_compute_volumetric_properties(layer.tissue) for layer in layers]
        row_properties = np.repeat(layer_properties, cell_counts, axis=0)
        properties = row_properties.T[:, :, None] * np.ones(len(widths))
        if lesion:
            depth_fraction = (lesion.depth_mm / 1e3 - (heights.cumsum(axis=0) - heights)) / heights
            radius_fraction = (lesion.radius_mm / 1e3 - edges[:-1]) / widths
            fraction = depth_fraction.clip(0, 1) * radius_fraction.clip(0, 1)
            lesion_properties = np.array(_compute_volumetric_properties(lesion.tissue))
            properties += fraction * (lesion_properties[:, None, None] - properties)
        conductivity, volume = properties[0], heights * self._ring_areas
        self._capacity, perfusion, heat = ((values * volume).ravel() for values in properties[1:])
        # Resistances per unit area, from a cell's center to its faces.
        vertical, radial = heights / 2 / conductivity, widths / 2 / conductivity
        self._surface_resistance = vertical[0]
        index = np.arange(volume.size).reshape(volume.shape)
        perfusion[index[-1]] += self._ring_areas / vertical[-1]
        self._source, self._conductance = heat + perfusion * BLOOD_CELSIUS, np.diag(perfusion)
        self._couple_cells(index[:-1], index[1:], self._ring_areas / (vertical[:-1] + vertical[1:]))
        wall_areas = 2 * np.pi * edges[1:-1] * heights
        radial_conductance = wall_areas / (radial[:, :-1] + radial[:, 1:])
        self._couple_cells(index[:, :-1], index[:, 1:], radial_conductance)

    def solve_phase(
        self, convection: Convection, initial_celsius: FloatArray | None = None
    ) -> PhaseSolution:
        """Start from the cell temperatures `initial_celsius`, or from the steady state."""
        transfer = 1 / (1 / convection.w_per_m2k + self._surface_resistance)
        top = np.arange(len(transfer))
        conductance, source = self._conductance.copy(), self._source.copy()
        conductance[top, top] += transfer * self._ring_areas
        source[top] += transfer * self._ring_areas * convection.celsius
        steady = np.linalg.solve(conductance, source)
        modes, rates = np.zeros((len(source), 0)), np.zeros(0)
        if initial_celsius is not None:
            root = np.sqrt(self._capacity)
            rates, vectors = np.linalg.eigh(conductance / np.outer(root, root))
            modes = vectors / root[:, None] * (vectors.T @ (root * (initial_celsius - steady)))
        return PhaseSolution(
            steady_celsius=steady,
            modes=modes,
            rates_per_s=rates,
            air_celsius=np.asarray(convection.celsius),
            air_weight=transfer * self._surface_resistance,
        )

    def _couple_cells(self, first: IntArray, second: IntArray, conductance: FloatArray) -> None:
        for cell, neighbor in ((first, second), (second, first)):
            self._conductance[cell, cell] += conductance
            self._conductance[cell, neighbor] -= conductance


def _compute_volumetric_properties(tissue: Tissue) -> tuple[float, float, float, float]:
    """Return conductivity, and heat capacity, perfusion and metabolic heat per cubic meter."""
    capacity = tissue.kg_per_m3 * tissue.j_per_kgk
    return tissue.w_per_mk, capacity, tissue.perfusion_per_s * BLOOD_J_PER_M3K, tissue.w_per_m3
