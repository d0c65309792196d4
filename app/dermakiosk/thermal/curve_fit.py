"""Fits a double exponential to many curves at once (Soto and Godoy, equation 1).

A term is written as a ramp, expm1(-rate t) / expm1(-rate T), which runs from 0 to 1 for a rate of
either sign. All ramps lie in a subspace of about 25 dimensions. Each curve is projected onto it
once, so the cost of the search for its two rates does not depend on the sample count.
"""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial import chebyshev

from dermakiosk.imaging.types import FloatArray, IntArray

type RateRange = tuple[float, float]
UNBOUNDED_RATE: RateRange = (-np.inf, np.inf)
# The rate table is sinh(RATE_SCALE x) / T for x from -1 to 1. An even size avoids a rate of zero.
RATE_SCALE = 6.0
RATE_TABLE_SIZE = 8192
CHEBYSHEV_NODE_COUNT = 80
COARSE_RATE_COUNT = 32
MIN_INDEX_SEPARATION = 8
MAX_ITERATIONS = 30
BATCH_SIZE = 2048


@dataclass(frozen=True)
class DoubleExponentials:
    """One row for each curve: `initial_celsius` is (n,), and the others are (n, 2).

    Time counts from the first sample, and a rise is a term's change over `duration_s`.
    """

    duration_s: float
    initial_celsius: FloatArray
    rises_celsius: FloatArray
    rates_per_s: FloatArray

    def evaluate_curves(self, seconds: FloatArray) -> FloatArray:
        """Return (n, len(seconds)) temperatures in °C."""
        ramps = _compute_ramps(self.rates_per_s * self.duration_s, seconds / self.duration_s)
        rise = np.einsum("pk,pkt->pt", self.rises_celsius, ramps)
        return np.asarray(self.initial_celsius[:, None] + rise)

    def select_rows(self, rows: IntArray | slice) -> "DoubleExponentials":
        arrays = (self.initial_celsius, self.rises_celsius, self.rates_per_s)
        return DoubleExponentials(self.duration_s, *(array[rows] for array in arrays))

    @property
    def parameters(self) -> FloatArray:
        """(n, 5) in the paper's form: a constant, then each term's amplitude and exponent."""
        amplitudes = self.rises_celsius / np.expm1(-self.rates_per_s * self.duration_s)
        terms = np.stack([amplitudes, -self.rates_per_s], axis=2).reshape(-1, 4)
        return np.column_stack([self.initial_celsius - amplitudes.sum(axis=1), terms])


def fit_recovery_curves(
    seconds: FloatArray,
    celsius: FloatArray,
    weights: FloatArray | IntArray | None = None,
    rate_ranges_per_s: tuple[RateRange, RateRange] = (UNBOUNDED_RATE, UNBOUNDED_RATE),
) -> DoubleExponentials:
    """Return the least-squares fits of `celsius`, (samples, curves), with each rate in range."""
    duration_s = float(seconds[-1] - seconds[0])
    subspace = _RampSubspace((seconds - seconds[0]) / duration_s, weights)
    projection = subspace.projection.astype(celsius.dtype)
    projected = (projection @ celsius).T.astype(np.float64)
    means = projected[:, -1]
    # After rounding, the basis is not exactly orthogonal to the constant; subtract that component.
    constant_component = projection.sum(axis=1, dtype=np.float64)[:-1]
    curves = projected[:, :-1] - means[:, None] * constant_component
    positions = np.arcsinh(np.array(rate_ranges_per_s) * duration_s) / RATE_SCALE
    bounds = np.rint((positions.clip(-1, 1) + 1) / 2 * (RATE_TABLE_SIZE - 1)).astype(int).T
    search = _RateSearch(subspace, bounds)
    batches = [
        search.find_best_rates(curves[start : start + BATCH_SIZE])
        for start in range(0, len(curves), BATCH_SIZE)
    ]
    indices, rises = (np.concatenate(arrays) for arrays in zip(*batches, strict=True))
    initial = means - (rises * subspace.means[indices]).sum(axis=1)
    return DoubleExponentials(duration_s, initial, rises, subspace.rates[indices] / duration_s)


def _compute_ramps(rates: FloatArray, normalized_times: FloatArray) -> FloatArray:
    return np.asarray(np.expm1(-rates[..., None] * normalized_times) / np.expm1(-rates[..., None]))


def _dot_rows(first: FloatArray, second: FloatArray) -> FloatArray:
    return np.asarray(np.einsum("...m,...m->...", first, second))


def _normalize_rows(vectors: FloatArray) -> FloatArray:
    return np.asarray(vectors / np.sqrt(_dot_rows(vectors, vectors) + 1e-30)[..., None])


def _remove_components(vectors: FloatArray, *unit_vectors: FloatArray) -> FloatArray:
    for unit_vector in unit_vectors:
        vectors = vectors - _dot_rows(vectors, unit_vector)[..., None] * unit_vector
    return vectors


class _RampSubspace:
    """Each centered ramp, and its derivative by table index, in an orthonormal basis."""

    def __init__(self, normalized_times: FloatArray, weights: FloatArray | IntArray | None) -> None:
        weights = np.ones(len(normalized_times)) if weights is None else weights
        weights = weights / weights.sum()
        nodes = chebyshev.chebpts1(CHEBYSHEV_NODE_COUNT)
        positions, degree = np.linspace(-1, 1, RATE_TABLE_SIZE), CHEBYSHEV_NODE_COUNT - 1
        ramps = _compute_ramps(np.sinh(RATE_SCALE * nodes), normalized_times)
        means = ramps @ weights
        centered = (ramps - means[:, None]) * np.sqrt(weights)
        eigenvalues, eigenvectors = np.linalg.eigh(centered @ centered.T)
        is_significant = eigenvalues > eigenvalues[-1] * 1e-13
        basis = np.linalg.qr(centered.T @ eigenvectors[:, is_significant][:, ::-1])[0]
        series = chebyshev.chebfit(nodes, np.column_stack([centered @ basis, means]), degree)
        table = chebyshev.chebvander(positions, degree) @ series
        self.projection = np.vstack([basis.T * np.sqrt(weights), weights])
        self.rates = np.sinh(RATE_SCALE * positions)
        self.ramps, self.means = np.ascontiguousarray(table[:, :-1]), table[:, -1]
        self.derivatives = np.gradient(self.ramps, axis=0)


class _RateSearch:
    """Finds each curve's two rates as table indices. `bounds` is (lower or upper, term)."""

    def __init__(self, subspace: _RampSubspace, bounds: IntArray) -> None:
        self._ramps, self._derivatives, self._bounds = subspace.ramps, subspace.derivatives, bounds
        self._coarse_indices = np.linspace(bounds[0], bounds[1], COARSE_RATE_COUNT).astype(int)
        pairs = np.stack(np.meshgrid(*self._coarse_indices.T), axis=2).reshape(-1, 2)
        self._pairs = pairs[pairs[:, 1] - pairs[:, 0] >= MIN_INDEX_SEPARATION]
        self._pair_bases = np.concatenate(self._compute_basis(self._pairs)).T.astype(np.float32)

    def find_best_rates(self, curves: FloatArray) -> tuple[IntArray, FloatArray]:
        """Return the (n, 2) table indices and the (n, 2) rises."""
        energy = np.square(curves.astype(np.float32) @ self._pair_bases)
        explained = energy[:, : len(self._pairs)] + energy[:, len(self._pairs) :]
        indices, cost = self._minimize_cost(curves, self._pairs[explained.argmax(axis=1)])
        for fixed_term in (0, 1):
            rows, starts = self._find_restarts(curves, indices, cost, fixed_term)
            new_indices, new_cost = self._minimize_cost(curves[rows], starts)
            improved = new_cost < cost[rows]
            indices[rows[improved]] = new_indices[improved]
            cost[rows[improved]] = new_cost[improved]
        return indices, self._solve_rises(curves, indices)[0]

    def _compute_basis(self, indices: IntArray) -> tuple[FloatArray, FloatArray]:
        """Return an orthonormal basis of the plane that each pair of ramps spans."""
        first = _normalize_rows(self._ramps[indices[:, 0]])
        return first, _normalize_rows(_remove_components(self._ramps[indices[:, 1]], first))

    def _solve_rises(
        self, curves: FloatArray, indices: IntArray
    ) -> tuple[FloatArray, FloatArray, FloatArray, FloatArray]:
        """Return the optimal rises for `indices`, the residual, and the two basis vectors."""
        basis_0, basis_1 = self._compute_basis(indices)
        ramp_0, ramp_1 = self._ramps[indices[:, 0]], self._ramps[indices[:, 1]]
        component_0, component_1 = _dot_rows(curves, basis_0), _dot_rows(curves, basis_1)
        rise_1 = component_1 / _dot_rows(ramp_1, basis_1)
        rise_0 = (component_0 - rise_1 * _dot_rows(ramp_1, basis_0)) / _dot_rows(ramp_0, basis_0)
        residual = curves - component_0[:, None] * basis_0 - component_1[:, None] * basis_1
        return np.column_stack([rise_0, rise_1]), residual, basis_0, basis_1

    def _linearize_cost(self, curves: FloatArray, indices: IntArray) -> FloatArray:
        """Return (6, n): the cost, 2 gradient entries and 3 normal-matrix entries (Kaufman)."""
        rises, residual, *basis = self._solve_rises(curves, indices)
        jacobian_0, jacobian_1 = (
            _remove_components(self._derivatives[indices[:, term]], *basis) * rises[:, term, None]
            for term in (0, 1)
        )
        pairs = (
            *((vector, residual) for vector in (residual, jacobian_0, jacobian_1)),
            (jacobian_0, jacobian_0),
            (jacobian_0, jacobian_1),
            (jacobian_1, jacobian_1),
        )
        return np.stack([_dot_rows(*pair) for pair in pairs])

    def _minimize_cost(self, curves: FloatArray, indices: IntArray) -> tuple[IntArray, FloatArray]:
        """Run Levenberg-Marquardt on the rates alone. Converged curves leave the active set."""
        state = self._linearize_cost(curves, indices)
        damping, active = np.full(len(curves), 1e-4), np.arange(len(curves))
        for _ in range(MAX_ITERATIONS):
            trial = self._compute_step(indices[active], state[:, active], damping[active])
            has_moved = (trial != indices[active]).any(axis=1)
            active, trial = active[has_moved], trial[has_moved]
            if not len(active):
                break
            trial_state = self._linearize_cost(curves[active], trial)
            gain = 1 - trial_state[0] / (state[0, active] + 1e-30)
            improved = gain > 0
            indices[active[improved]] = trial[improved]
            state[:, active[improved]] = trial_state[:, improved]
            damping[active] = np.where(improved, damping[active] / 5, damping[active] * 8 + 0.02)
            active = active[~improved | (gain > 1e-5)]
        return indices, state[0]

    def _compute_step(self, indices: IntArray, state: FloatArray, damping: FloatArray) -> IntArray:
        gradient = state[1:3].T
        # A rate at an active bound is fixed, and only the other one moves.
        is_fixed = np.where(gradient < 0, indices == self._bounds[0], indices == self._bounds[1])
        gradient_0, gradient_1 = np.where(is_fixed, 0, gradient).T
        # Solve the damped normal matrix [[a, b], [b, c]] by Cramer's rule.
        a, c = state[[3, 5]] * (1 + damping) + 1e-30
        b = np.where(is_fixed.any(axis=1), 0, state[4])
        numerators = np.stack([c * gradient_0 - b * gradient_1, a * gradient_1 - b * gradient_0])
        step, max_step = numerators / (a * c - b * b + 1e-60), RATE_TABLE_SIZE / 8
        return self._clip_indices(indices + np.rint(step.T.clip(-max_step, max_step)).astype(int))

    def _clip_indices(self, indices: IntArray) -> IntArray:
        indices = np.sort(indices.clip(*self._bounds), axis=1)
        indices[:, 0] = np.minimum(indices[:, 0], self._bounds[1, 1] - MIN_INDEX_SEPARATION)
        indices[:, 1] = np.maximum(indices[:, 1], indices[:, 0] + MIN_INDEX_SEPARATION)
        return indices

    def _find_restarts(
        self, curves: FloatArray, indices: IntArray, cost: FloatArray, fixed_term: int
    ) -> tuple[IntArray, IntArray]:
        """Return the rows that may have a lower local minimum, and their starting indices.

        The coarse grid can miss a weak term, so `fixed_term` is linearized and the other scanned.
        """
        ramp = _normalize_rows(self._ramps[indices[:, fixed_term]])
        derivative = self._derivatives[indices[:, fixed_term]]
        derivative = _normalize_rows(_remove_components(derivative, ramp))
        residual = _remove_components(curves, ramp, derivative)
        candidate_indices = self._coarse_indices[:, 1 - fixed_term]
        candidates = _normalize_rows(self._ramps[candidate_indices]).T
        orthogonal_energy = 1 - (ramp @ candidates) ** 2 - (derivative @ candidates) ** 2
        explained = (residual @ candidates) ** 2 / np.maximum(orthogonal_energy, 1e-9)
        starts = indices.copy()
        starts[:, 1 - fixed_term] = candidate_indices[explained.argmax(axis=1)]
        is_distant = np.abs(starts - indices).max(axis=1) > RATE_TABLE_SIZE / COARSE_RATE_COUNT
        predicted_cost = _dot_rows(residual, residual) - explained.max(axis=1)
        rows = np.flatnonzero(is_distant & (predicted_cost < cost))
        return rows, self._clip_indices(starts[rows])
