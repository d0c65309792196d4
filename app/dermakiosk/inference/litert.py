"""Runs a network in LiteRT."""

import os
import threading
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from dermakiosk.imaging.types import FloatArray


class Network:
    """A single-input network. `thread_count` defaults to `get_cpu_count()`."""

    def __init__(self, path: Path, thread_count: int | None = None) -> None:
        from ai_edge_litert.interpreter import Interpreter

        interpreter = Interpreter(str(path), num_threads=thread_count or get_cpu_count())
        interpreter.allocate_tensors()
        self._runner = interpreter.get_signature_runner()
        ((self._input_name, details),) = self._runner.get_input_details().items()
        self._input_dtype = details["dtype"]
        self.input_shape: tuple[int, ...] = tuple(details["shape"].tolist())
        self._lock = threading.Lock()

    def run(self, inputs: NDArray[Any]) -> dict[str, FloatArray]:
        """Return the outputs by name. All arrays have a batch dimension. Thread-safe."""
        with self._lock:
            return dict(self._runner(**{self._input_name: inputs.astype(self._input_dtype)}))


def get_cpu_count() -> int:
    """Return the number of CPUs that this process may use."""
    return os.process_cpu_count() or 1
