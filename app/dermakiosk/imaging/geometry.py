"""Coordinates as fractions, 0 to 1, of an upright image's width and height."""

type Point = tuple[float, float]
"""(x, y)."""
type Polygon = tuple[Point, ...]
"""The vertices of a closed polygon."""
type Box = tuple[float, float, float, float]
"""(left, top, right, bottom)."""
