"""Predictors of known cost, which the benchmark worker loads by name."""

import os
import time

from dermakiosk.errors import KioskError


def load_constant_predictor(models_directory, thread_count, allocation_mb=0):
    buffer = b"x" * (allocation_mb * 1_000_000)
    print("Output from a library")

    def predict(path):
        time.sleep(0.01)
        return None if path.name == "rejected" else {"pid": os.getpid(), "size": len(buffer)}

    return predict


def load_corrupt_model(models_directory, thread_count):
    raise KioskError("test.corrupt_model", "The model file is corrupt.")
