"""Samples power, temperature and throttling on a background thread."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from dermakiosk.devices.board import Board
from dermakiosk.devices.power_meters import PowerMeter, find_power_meter

SAMPLE_INTERVAL_S = 0.2


@dataclass(frozen=True)
class SensorReading:
    """`interval_s` is the time since the previous reading."""

    interval_s: float
    watts: float | None
    celsius: float | None
    throttle_flags: int | None


@dataclass(frozen=True)
class Sensors:
    board: Board
    meter: PowerMeter | None

    @classmethod
    def from_board(cls, board: Board) -> Self:
        return cls(board, find_power_meter(board))

    @contextmanager
    def record_readings(self) -> Iterator[list[SensorReading]]:
        """Yield a list that gains a reading every `SAMPLE_INTERVAL_S` until the block exits."""
        readings: list[SensorReading] = []
        stop_event = threading.Event()

        def sample_sensors() -> None:
            self._read_watts()  # Starts an energy counter's first interval.
            start_s = time.perf_counter()
            while not stop_event.wait(SAMPLE_INTERVAL_S):
                watts, end_s = self._read_watts(), time.perf_counter()
                celsius = self.board.get_temperature_celsius()
                flags = self.board.get_throttle_flags()
                readings.append(SensorReading(end_s - start_s, watts, celsius, flags))
                start_s = end_s

        (thread := threading.Thread(target=sample_sensors, daemon=True)).start()
        try:
            yield readings
        finally:
            stop_event.set()
            thread.join()

    def measure_idle(self, duration_s: float) -> list[SensorReading]:
        """Returns at once if there is no power meter."""
        with self.record_readings() as readings:
            time.sleep(duration_s if self.meter else 0)
        return readings

    def _read_watts(self) -> float | None:
        return self.meter.read_watts() if self.meter else None


def compute_mean_watts(readings: Sequence[SensorReading]) -> float | None:
    """Return the time-weighted mean power, or None if no reading has one."""
    samples = [
        (reading.watts, reading.interval_s) for reading in readings if reading.watts is not None
    ]
    joules = sum(watts * interval_s for watts, interval_s in samples)
    return joules / sum(interval_s for _, interval_s in samples) if samples else None
