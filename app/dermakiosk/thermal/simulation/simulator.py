"""Simulates a moving patient in front of a thermal camera, with sensor noise and a shutter."""

import itertools
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace

import cv2
import numpy as np

from dermakiosk.devices.thermal.cameras import RawFrame, ReplayThermalCamera
from dermakiosk.devices.thermal.frame_layouts import (
    INFIRAY_LAYOUT,
    LEPTON_LAYOUTS,
    SHUTTER_RUNNING,
    TELEMETRY_STATUS_INDEX,
    FrameLayout,
)
from dermakiosk.imaging.thermograms import ZERO_CELSIUS_K
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.thermal import COOLING_S
from dermakiosk.thermal.registration.marker import compute_marker_coverage
from dermakiosk.thermal.simulation.pennes import (
    SKIN_LAYERS,
    TUMOR,
    Convection,
    Inclusion,
    TissueLayer,
    TissueModel,
)

PIXEL_MM = 0.8
ROOM_AIR = Convection(22.0, 10.0)
AIR_JET = Convection(5.0, 100.0)
JET_RADIUS_MM = 25
FOIL_EMISSIVITY = 0.15
_RING_EDGES_MM = np.array([*np.arange(0, 8, 0.8), 8, 9, 10.5, *range(12, 34, 2), 35, 40, 50])
_RING_CENTERS_MM = (_RING_EDGES_MM[1:] + _RING_EDGES_MM[:-1]) / 2
_LOOKUP_RADII_MM = np.arange(0, 50, 0.05)
_MARGIN_PX = 16


@dataclass(frozen=True, kw_only=True)
class CameraProfile:
    """The shutter's interval and duration are drawn uniformly from their (low, high) ranges."""

    layout: FrameLayout
    noise_celsius: float
    shutter_interval_s: tuple[float, float]
    shutter_duration_s: tuple[float, float]
    count_step: int = 1


_LEPTON_PROFILE = CameraProfile(
    layout=LEPTON_LAYOUTS[0],
    noise_celsius=0.05,
    shutter_interval_s=(30, 180),
    shutter_duration_s=(1, 3),
)
CAMERA_PROFILES = {
    "infiray": CameraProfile(
        layout=INFIRAY_LAYOUT,
        noise_celsius=0.04,
        shutter_interval_s=(5, 60),
        shutter_duration_s=(0.6, 1.5),
        count_step=4,
    ),
    "lepton": _LEPTON_PROFILE,
    "lepton2": replace(_LEPTON_PROFILE, layout=LEPTON_LAYOUTS[2]),
}


@dataclass(frozen=True)
class Scene:
    """`seed` determines the layer thicknesses, the perfusion and a tumor's depth."""

    camera: CameraProfile = CAMERA_PROFILES["infiray"]
    _: KW_ONLY
    malignant: bool = False
    seed: int = 0
    diameter_mm: float = 9.0
    movement_mm: float = 1.5
    cooling: float = 1.0
    """The air jet's relative strength; 1 cools by about 12 °C."""
    unevenness: float = 0.02
    """The fraction by which the cooling changes over 10 mm."""
    shutter_step_celsius: float = 0.3
    marker: bool = True


class Simulation:
    """The skin is at rest until `start_cooling` or `start_recovery`, which any thread may call."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self._layout = scene, scene.camera.layout
        self._rng = rng = np.random.default_rng(scene.seed)
        tumor = Inclusion(TUMOR, scene.diameter_mm / 2, rng.uniform(0.5, 3))
        layers = _sample_skin_layers(rng)
        tissue = TissueModel(layers, _RING_EDGES_MM, tumor if scene.malignant else None)
        self._rest = tissue.solve_phase(ROOM_AIR)
        self._cooling = tissue.solve_phase(_mix_air(scene.cooling), self._rest.steady_celsius)
        self._recovery = tissue.solve_phase(ROOM_AIR, self._cooling.compute_cell_celsius(COOLING_S))
        self._size = width, height = (self._layout.sensor.width, self._layout.sensor.height)
        x_mm, y_mm = _create_grid_mm(width + 2 * _MARGIN_PX, height + 2 * _MARGIN_PX, PIXEL_MM)
        self._lesion_center_mm = rng.uniform(-2, 2, 2)
        radius_mm = np.hypot(x_mm - self._lesion_center_mm[0], y_mm - self._lesion_center_mm[1])
        self._radius_indices = np.searchsorted(_LOOKUP_RADII_MM[:-1], radius_mm)
        visible_radius_mm = radius_mm[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
        self.lesion_mask: Mask = visible_radius_mm < scene.diameter_mm / 2
        vessels = cv2.GaussianBlur(np.asarray(rng.standard_normal(radius_mm.shape)), (0, 0), 3)
        resting = self._interpolate_rings(self._rest.compute_surface_celsius(0))
        resting = resting + 0.1 * vessels / vessels.std()
        # Foil mostly reflects the room.
        foil = compute_marker_coverage(x_mm, y_mm, PIXEL_MM)
        reflectance = foil * (1 - FOIL_EMISSIVITY) * scene.marker
        self._resting = (resting + reflectance * (ROOM_AIR.celsius - resting)).astype(np.float32)
        self._gain = ((1 - reflectance) * (1 + scene.unevenness * x_mm / 10)).astype(np.float32)
        self._motion_hz = rng.uniform((0.01, 0.15), (0.04, 0.3), (3, 2))
        self._clock_s, self._recovery_start_s = 0.0, np.inf

    def start_cooling(self) -> None:
        self._recovery_start_s = self._clock_s + COOLING_S

    def start_recovery(self) -> None:
        """Start from the state after `COOLING_S` of cooling, whatever time has elapsed."""
        self._recovery_start_s = self._clock_s

    def camera(self, speed: float | None = 1) -> ReplayThermalCamera:
        return ReplayThermalCamera(self._layout, self.generate_frames(), speed)

    def generate_frames(self) -> Iterator[RawFrame]:
        """Yield an endless stream of the bytes that the real camera would send."""
        profile, rng, (width, height) = self.scene.camera, self._rng, self._size
        pixel_count = width * height
        noise_pool = profile.noise_celsius * rng.standard_normal(8 * pixel_count, np.float32)
        pattern = profile.noise_celsius / 2 * rng.standard_normal((height, width), np.float32)
        closes_at_s = rng.uniform(*profile.shutter_interval_s)
        opens_at_s, offset = closes_at_s + rng.uniform(*profile.shutter_duration_s), 0.0
        celsius, start_s = self.compute_celsius(0), self._clock_s
        for index in itertools.count():
            self._clock_s = now_s = start_s + index / self._layout.frames_per_s
            if now_s - start_s >= opens_at_s:
                closes_at_s = opens_at_s + rng.uniform(*profile.shutter_interval_s)
                opens_at_s = closes_at_s + rng.uniform(*profile.shutter_duration_s)
                offset = rng.normal(0, self.scene.shutter_step_celsius)
            if not (is_shutter_closed := now_s - start_s >= closes_at_s):
                noise = noise_pool[rng.integers(7 * pixel_count) :][:pixel_count]
                true_celsius = self.compute_celsius(now_s - self._recovery_start_s)
                celsius = true_celsius + pattern + noise.reshape(height, width) + offset
            yield now_s, self._encode_frame(celsius, is_shutter_closed)

    def compute_celsius(self, recovery_time_s: float) -> FloatArray:
        """Return the noise-free (height, width) image. Negative times precede the recovery."""
        resting_surface = self._rest.compute_surface_celsius(0)
        if recovery_time_s >= 0:
            surface = self._recovery.compute_surface_celsius(recovery_time_s)
        elif recovery_time_s > -COOLING_S:
            surface = self._cooling.compute_surface_celsius(recovery_time_s + COOLING_S)
        else:
            surface = resting_surface
        skin = self._resting + self._gain * self._interpolate_rings(surface - resting_surface)
        motion = np.sin(2 * np.pi * self._motion_hz * max(recovery_time_s, 0)) @ (0.8, 0.2)
        shift_x, shift_y, degrees = motion * self.scene.movement_mm / PIXEL_MM
        warp = cv2.getRotationMatrix2D((skin.shape[1] / 2, skin.shape[0] / 2), degrees / 2, 1)
        warp[:, 2] += (shift_x - _MARGIN_PX, shift_y - _MARGIN_PX)
        return np.asarray(cv2.warpAffine(skin, warp, self._size, borderMode=cv2.BORDER_REPLICATE))

    def render_photo(self) -> RgbImage:
        """Return a 640×480 drawing of the same lesion and marker, rotated by 0.15 rad."""
        pixel_mm, (cosine, sine) = 0.12, (np.cos(0.15), np.sin(0.15))
        grid_x, grid_y = _create_grid_mm(640, 480, pixel_mm)
        x_mm, y_mm = cosine * grid_x - sine * grid_y, sine * grid_x + cosine * grid_y
        radius_mm = np.hypot(x_mm - self._lesion_center_mm[0], y_mm - self._lesion_center_mm[1])
        lesion = ((self.scene.diameter_mm / 2 - radius_mm) / 0.5 + 0.5).clip(0, 1)[..., None]
        foil = compute_marker_coverage(x_mm, y_mm, pixel_mm)[..., None] * self.scene.marker
        skin = (1 - lesion) * (222, 178, 152) + lesion * (92, 58, 44)
        noise = np.random.default_rng(self.scene.seed).normal(0, 3, foil.shape)
        return np.asarray((1 - foil) * skin + foil * (150, 152, 156) + noise).astype(np.uint8)

    def _interpolate_rings(self, ring_values: FloatArray) -> FloatArray:
        lookup = np.interp(_LOOKUP_RADII_MM, _RING_CENTERS_MM, ring_values).astype(np.float32)
        return np.asarray(lookup[self._radius_indices])

    def _encode_frame(self, celsius: FloatArray, is_shutter_closed: bool) -> bytes:
        layout, step = self._layout, self.scene.camera.count_step
        words = np.zeros((layout.row_count, layout.sensor.width), "<u2")
        words[: layout.preview_row_count] = 0x8080
        counts = np.rint((celsius + ZERO_CELSIUS_K) * (layout.sensor.counts_per_kelvin / step))
        words[layout.preview_row_count :][: len(counts)] = counts * step
        if layout.telemetry_row_count and is_shutter_closed:
            words[-layout.telemetry_row_count, TELEMETRY_STATUS_INDEX] = SHUTTER_RUNNING << 4
        return words.tobytes()


def _mix_air(jet_strength: float) -> Convection:
    """Return each ring's convection under the air jet and the room together."""
    falloff = 1 + np.exp((_RING_CENTERS_MM - JET_RADIUS_MM) / 2)
    jet_transfer = AIR_JET.w_per_m2k * jet_strength / falloff
    total_transfer = jet_transfer + ROOM_AIR.w_per_m2k
    weighted_celsius = jet_transfer * AIR_JET.celsius + ROOM_AIR.w_per_m2k * ROOM_AIR.celsius
    return Convection(weighted_celsius / total_transfer, total_transfer)


def _create_grid_mm(width: int, height: int, pixel_mm: float) -> tuple[FloatArray, FloatArray]:
    """Return each pixel's (x, y) offset from the image center."""
    rows, columns = np.indices((height, width))
    return (columns - (width - 1) / 2) * pixel_mm, (rows - (height - 1) / 2) * pixel_mm


def _sample_skin_layers(rng: np.random.Generator) -> list[TissueLayer]:
    perfusion_factor = rng.lognormal(0, 0.3)
    return [
        TissueLayer(
            replace(layer.tissue, perfusion_per_s=layer.tissue.perfusion_per_s * perfusion_factor),
            layer.thickness_mm * rng.lognormal(0, 0.15),
            layer.cell_count,
        )
        for layer in SKIN_LAYERS
    ]
