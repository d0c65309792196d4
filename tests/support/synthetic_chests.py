"""Synthetic chest thermograms: a warm trunk with raised arms and a neck."""

import cv2
import numpy as np


def create_chest_thermogram(seed=0, is_positive=False, scale=1):
    """Return (120 * scale, 160 * scale) °C. A positive case has a hot spot."""
    rng = np.random.default_rng(seed)
    celsius = np.full((120, 160), 21, np.float32)
    celsius[22:, 35:125] = celsius[15:35, 5:155] = 32
    celsius[:22, 68:92] = 35
    celsius[95:100, 45:115] = 34
    celsius += cv2.GaussianBlur(rng.normal(0, 1, celsius.shape), (0, 0), 2)
    if is_positive:
        cv2.circle(celsius, (int(rng.integers(55, 105)), 65), 12, 35, -1)
    return celsius.repeat(scale, axis=0).repeat(scale, axis=1)


def write_dmr_dataset(directory, patient_count=16):
    """Write text matrices under DMR-IR's names. Every third patient has no oblique image."""
    for index in range(patient_count):
        is_positive = bool(index % 2)
        class_directory = directory / ("1Doente" if is_positive else "healthy")
        class_directory.mkdir(exist_ok=True)
        for position in (1, 2) if index % 3 else (1,):
            name = f"T{index:04}.1.{position}.S.2013-{index // 2 % 12 + 1:02}-08.00.txt"
            celsius = create_chest_thermogram(index * 2 + position, is_positive)
            np.savetxt(class_directory / name, celsius, "%.2f", ";" if is_positive else " ")
    return directory
