"""Detects the marker: a square frame whose filled inner corner gives its orientation."""

from collections.abc import Iterator

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray, GrayImage, IntArray, Mask, RgbImage

MARKER_SIZE_MM = 40
MARKER_BORDER_MM = 5
FILLED_CORNER_MM = 7
MARKER_CORNERS_MM = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32) * MARKER_SIZE_MM / 2
MIN_CORRELATION = 0.8
MIN_ORIENTATION_MARGIN = 0.04
WORKING_SIZE_PX = 480
MIN_CONTOUR_LENGTH_PX = 100
MIN_CONTOUR_AREA_PX = 1000
_PATCH_PX = 48
_PATCH_CORNERS = MARKER_CORNERS_MM + (_PATCH_PX - 1) / 2


def compute_marker_coverage(x_mm: FloatArray, y_mm: FloatArray, pixel_mm: float = 1) -> FloatArray:
    """Return the covered fraction, 0 to 1, of pixels at offsets from the marker's center."""
    radius = np.maximum(np.abs(x_mm), np.abs(y_mm))
    inner_radius = MARKER_SIZE_MM / 2 - MARKER_BORDER_MM
    corner_depth = FILLED_CORNER_MM - inner_radius - np.maximum(x_mm, y_mm)
    depth = np.minimum(np.maximum(radius - inner_radius, corner_depth), MARKER_SIZE_MM / 2 - radius)
    return np.asarray((depth / pixel_mm + 0.5).clip(0, 1))


def find_marker(image: FloatArray | GrayImage) -> FloatArray | None:
    """Return the (4, 2) outer corners in pixels, clockwise from the filled one, or None."""
    scale = WORKING_SIZE_PX / max(image.shape)
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    resized = cv2.resize(image.astype(np.float32), None, fx=scale, fy=scale, interpolation=method)
    gray = np.asarray(resized, np.float32)
    y_mm, x_mm = np.indices((_PATCH_PX, _PATCH_PX)) - (_PATCH_PX - 1) / 2
    template = compute_marker_coverage(x_mm, y_mm)
    rotations = [np.rot90(template, -quarter_turns).ravel() for quarter_turns in range(4)]
    best_correlation, best_corners = MIN_CORRELATION, None
    for corners in _find_quadrilaterals(gray):
        to_patch = cv2.getPerspectiveTransform(corners, _PATCH_CORNERS)
        patch = cv2.warpPerspective(
            gray, to_patch, (_PATCH_PX, _PATCH_PX), borderMode=cv2.BORDER_REPLICATE
        )
        correlations = np.abs(np.asarray(np.corrcoef([patch.ravel(), *rotations]))[0, 1:])
        second_highest, highest = np.sort(correlations)[-2:]
        if highest > best_correlation and highest - second_highest > MIN_ORIENTATION_MARGIN:
            best_correlation = highest
            best_corners = np.roll(corners, -int(correlations.argmax()), axis=0)
    if best_corners is None:
        return None
    return np.asarray((best_corners + 0.5) / scale - 0.5, np.float32)


def find_marker_in_photo(pixels: RgbImage) -> FloatArray | None:
    """Search the value channel, then saturation: foil can be as bright as skin, but is grayer."""
    _, saturation, value = cv2.split(cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV))
    corners = find_marker(np.asarray(value, np.uint8))
    return find_marker(np.asarray(saturation, np.uint8)) if corners is None else corners


def compute_marker_mask(celsius: FloatArray) -> Mask:
    """Return the marker's pixels, dilated by one. The mask is empty if no marker is found."""
    if (corners := find_marker(celsius)) is None:
        return np.zeros(celsius.shape, bool)
    points_px = np.indices(celsius.shape, np.float32)[::-1].transpose(1, 2, 0).copy()
    to_marker = cv2.getPerspectiveTransform(corners, MARKER_CORNERS_MM)
    points_mm = np.asarray(cv2.perspectiveTransform(points_px, to_marker), np.float32)
    covered = compute_marker_coverage(points_mm[..., 0], points_mm[..., 1]) > 0
    return cv2.dilate(covered.view(np.uint8), np.ones((3, 3), np.uint8)).astype(bool)


def _find_quadrilaterals(gray: FloatArray) -> Iterator[FloatArray]:
    """Yield clockwise corners at 16 thresholds, since the marker may be darker or lighter."""
    for threshold in np.linspace(gray.min(), gray.max(), 18)[1:-1]:
        regions = (gray > threshold).view(np.uint8)
        for contour in cv2.findContours(regions, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            if len(contour) < MIN_CONTOUR_LENGTH_PX:
                continue
            if not MIN_CONTOUR_AREA_PX < cv2.contourArea(contour) < 0.9 * gray.size:
                continue
            polygon = cv2.approxPolyDP(contour, 0.03 * cv2.arcLength(contour, True), True)
            if len(polygon) == 4 and cv2.isContourConvex(polygon):
                points = np.asarray(contour[:, 0], np.int32)
                corners = _refine_corners(polygon[:, 0].astype(np.float32), points)
                yield corners if cv2.contourArea(corners, True) > 0 else corners[::-1].copy()


def _refine_corners(corners: FloatArray, contour: IntArray) -> FloatArray:
    """Return the intersections of lines fitted to the sides, because blur rounds the corners."""
    lines = []
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        distances = np.linalg.norm(contour - (start + end) / 2, axis=1)
        side_points = contour[distances < 0.35 * np.hypot(*(end - start))]
        if len(side_points) < 2:
            return corners
        direction_x, direction_y, x, y = cv2.fitLine(
            side_points, cv2.DIST_L2, 0, 0.01, 0.01
        ).ravel()
        lines.append(np.cross((x, y, 1), (direction_x, direction_y, 0)))
    intersections = np.cross(np.roll(lines, 1, axis=0), lines)
    if np.abs(intersections[:, 2]).min() < 0.1:
        return corners
    return np.asarray(intersections[:, :2] / intersections[:, 2:], np.float32)
