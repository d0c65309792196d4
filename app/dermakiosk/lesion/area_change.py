"""The outcome of comparing two photos of a lesion. It imports neither OpenCV nor NumPy."""

from enum import StrEnum


class AreaChange(StrEnum):
    SAME = "same"
    GROWN = "grown"
    SHRUNK = "shrunk"
    NOT_COMPARABLE = "not_comparable"
