"""The thermal fit against SciPy, and a full recording's memory and latency.

Run as `python -m benchmarks.thermal [RECOVERY_CURVES.csv]`.
"""

import os
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from benchmarks.measurement import get_peak_mb, get_resident_mb, run_in_new_process
from scipy.optimize import curve_fit
from tabulate import tabulate

from dermakiosk.imaging.types import FloatArray
from dermakiosk.thermal.analysis import analyze
from dermakiosk.thermal.curve_fit import fit_recovery_curves
from dermakiosk.thermal.recording.recorder import Recorder
from dermakiosk.thermal.simulation.simulator import Scene, Simulation

SCIPY_PIXEL_COUNT = 300
DATA_DIRECTORY = Path(
    os.environ.get("DERMAKIOSK_DATA", Path(__file__).resolve().parents[2] / "shared/data")
)
type ResultRow = tuple[str, str]


def evaluate_double_exponential(
    seconds: FloatArray, c: float, a: float, p: float, b: float, q: float
) -> FloatArray:
    return c + a * np.exp(p * seconds) + b * np.exp(q * seconds)


def fit_with_scipy(seconds: FloatArray, celsius: FloatArray) -> FloatArray:
    """Return the fitted curve, or NaN if `curve_fit` does not converge."""
    half_rise, duration_s = (celsius[-1] - celsius[0]) / 2, seconds[-1]
    initial = (celsius[-1], -half_rise, -2 / duration_s, -half_rise, -15 / duration_s)
    try:
        with warnings.catch_warnings(action="ignore"):
            fit = curve_fit(evaluate_double_exponential, seconds, celsius, initial, maxfev=3000)
            return evaluate_double_exponential(seconds, *fit[0])
    except RuntimeError:
        return np.full(len(seconds), np.nan)


def measure_fit_speed() -> Iterator[ResultRow]:
    """Fit the paper's size: the central 40 mm as 100 x 100 pixels, at 60 frames a second."""
    simulation = Simulation(Scene(malignant=True, movement_mm=0, marker=False))
    seconds, rng = np.arange(5400) / 60, np.random.default_rng(0)
    celsius = np.empty((5400, 100 * 100), np.float32)
    for frame, time_s in zip(celsius, seconds, strict=True):
        patch = simulation.compute_celsius(time_s)[71:121, 103:153].repeat(2, 0).repeat(2, 1)
        frame[:] = patch.ravel() + 0.04 * rng.standard_normal(len(frame), np.float32)
    start_s, start_cpu_s = time.perf_counter(), time.process_time()
    fits = fit_recovery_curves(seconds, celsius)
    wall_s, cpu_s = time.perf_counter() - start_s, time.process_time() - start_cpu_s
    sample = rng.choice(celsius.shape[1], SCIPY_PIXEL_COUNT, replace=False)
    curves = np.ascontiguousarray(celsius[:, sample].T, float)
    start_s, start_cpu_s = time.perf_counter(), time.process_time()
    scipy_initial = np.array([fit_with_scipy(seconds, curve)[0] for curve in curves])
    scale = celsius.shape[1] / SCIPY_PIXEL_COUNT
    scipy_wall_s = (time.perf_counter() - start_s) * scale
    scipy_cpu_s = (time.process_time() - start_cpu_s) * scale
    yield "Fit of 100×100×5400, simulated", f"{wall_s:.2f} s"
    yield f"`curve_fit`, scaled up from {SCIPY_PIXEL_COUNT} pixels", f"{scipy_wall_s:.0f} s"
    yield "Ratio", f"{scipy_wall_s / wall_s:.0f} (CPU time: {scipy_cpu_s / cpu_s:.0f})"
    max_difference = np.nanmax(np.abs(scipy_initial - fits.initial_celsius[sample]))
    yield "Largest difference in initial temperature", f"{max_difference:.4f} °C"


def measure_real_residuals(path: Path) -> Iterator[ResultRow]:
    curves = np.loadtxt(path, delimiter=",", skiprows=1)
    times = np.arange(curves.shape[1], dtype=float)
    fitted = fit_recovery_curves(times, curves.T).evaluate_curves(times)
    rms = np.sqrt(np.square(fitted - curves).mean(axis=1))
    scipy_rms = np.sqrt(
        [np.square(fit_with_scipy(times, curve) - curve).mean() for curve in curves]
    )
    converged = np.isfinite(scipy_rms)
    yield (
        f"Mean RMS residual on the {converged.sum()} of {len(curves)} real curves that SciPy fits",
        f"{rms[converged].mean():.4f} °C (SciPy: {scipy_rms[converged].mean():.4f})",
    )
    yield "Largest ratio of the residual to SciPy's", f"{(rms / scipy_rms)[converged].max():.3f}"


def measure_full_recording() -> list[ResultRow]:
    """Replay without delay, so that the frame queue stays full: the worst case for memory."""
    initial_mb, start_cpu_s = get_resident_mb(), time.process_time()
    simulation = Simulation(Scene(malignant=True))
    simulation.start_recovery()
    recorder, last_write_s = Recorder(simulation.camera(speed=None)), 0.0
    with tempfile.TemporaryFile() as file:

        def write_chunk(chunk: bytes) -> None:
            nonlocal last_write_s
            if recorder.live.recorded_s < 89.9:
                last_write_s = time.perf_counter()
            file.write(chunk)

        recorder.record(write_chunk)
        with recorder:
            analyze(recorder.result(), simulation.lesion_mask)
        latency_s, size_mb = time.perf_counter() - last_write_s, file.tell() / 1e6
    added_mb, cpu_s = get_peak_mb() - initial_mb, time.process_time() - start_cpu_s
    return [
        ("Added memory for 90 s at 256×192 and 25 frames a second", f"{added_mb:.0f} MB"),
        ("From the start of its last chunk to findings", f"{latency_s:.2f} s"),
        ("CPU time to simulate, compress, register and analyze it", f"{cpu_s:.1f} s"),
        ("Its size, from 221 MB of frames", f"{size_mb:.0f} MB"),
    ]


def main() -> None:
    rows = run_in_new_process(measure_full_recording)
    rows += measure_fit_speed()
    path = Path(sys.argv[1]) if sys.argv[1:] else DATA_DIRECTORY / "thermal/recovery_curves.csv"
    if path.is_file():
        rows += measure_real_residuals(path)
    print(tabulate(rows, ("Thermography", "Measured"), tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
