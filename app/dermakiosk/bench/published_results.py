"""Table 1 of the HASCC paper, measured by its authors on a Raspberry Pi 4."""

from dermakiosk.tables.writer import Sheet

_RESOURCE_COLUMNS = ("Training (s)", "Response (s)", "RAM (%)", "CPU (%)", "Power (W)")
_CLASS_COLUMNS = [
    f"{metric}, {name} (%)"
    for metric in ("Accuracy", "Precision", "Recall", "F1")
    for name in ("akiec", "bkl", "mel")
]
# fmt: off
_HEADER = ("Method", *_RESOURCE_COLUMNS, *_CLASS_COLUMNS)
PUBLISHED_RESULTS = Sheet("The paper, on a Pi 4", _HEADER, (
    ("HASCC", 83.4, 0.25, 42.7, 21.4, 3.05,
     93.2, 88.5, 88.2, 88.2, 80.9, 85.6, 91.6, 84.3, 79.1, 89.9, 82.6, 82.2),
    ("AutoKeras", 3325.1, 1.9, 55.3, 65.8, 3.2,
     87.9, 80.3, 84.8, 89.6, 65.3, 74.2, 78.2, 73.3, 77.5, 83.5, 69.1, 75.8),
    ("LightGBM + GLCM", 116.2, 1.5, 52.9, 30, 2.95,
     91.8, 82.1, 84.4, 90.1, 71.2, 75.7, 86.7, 74.4, 75.5, 88.3, 72.8, 75.6),
    ("PCA + VGG16", 146.55, 0.4, 44.7, 21.6, 4.35,
     92, 85.8, 86, 90.8, 76.9, 77.7, 86.6, 80.1, 78.4, 88.6, 78.5, 78.1),
))
# fmt: on
