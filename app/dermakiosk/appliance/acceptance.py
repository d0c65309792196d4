"""The steps of `dermakiosk doctor --acceptance`, which a technician runs at a terminal."""

import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from dermakiosk.appliance.check_results import CheckStatus
from dermakiosk.appliance.display import get_rotation, list_display_outputs
from dermakiosk.appliance.health_checks import THROTTLING_CELSIUS, HealthCheckContext
from dermakiosk.appliance.settings import BootSettings
from dermakiosk.devices.camera_preview import FrameQuality, check_frame_quality
from dermakiosk.devices.drives import Drive
from dermakiosk.devices.touchscreen import Touchscreen
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photos import read_photo

CORNERS = {
    "top left": (0, 0),
    "top right": (1, 0),
    "bottom right": (1, 1),
    "bottom left": (0, 1),
}
MAX_CORNER_DISTANCE = 0.2
"""With each side of the picture scaled to 1."""
TAP_TIMEOUT_S = 30
PREVIEW_FRAME_COUNT = 30
DRIVE_TEST_BYTES = 32_000_000


@dataclass(frozen=True)
class StepResult:
    status: CheckStatus
    observation: str
    measurements: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class AcceptanceContext:
    """`prompt` waits for a typed line. `run_load` returns each method's benchmark summary."""

    health: HealthCheckContext
    show_message: Callable[[str], None]
    prompt: Callable[[str], str]
    list_drives: Callable[[], list[Drive]]
    run_load: Callable[[], Mapping[str, Mapping[str, Any]]]


def run_acceptance_steps(context: AcceptanceContext) -> Iterator[tuple[str, StepResult]]:
    """Yield (subject, result). A device's error becomes its step's result."""
    for subject, run_step in STEPS.items():
        try:
            yield subject, run_step(context)
        except (KioskError, OSError) as error:
            yield subject, StepResult(CheckStatus.ERROR, str(error))


def _check_touch(context: AcceptanceContext) -> StepResult:
    health = context.health
    if not (device_path := health.board.find_touchscreen()):
        return StepResult(CheckStatus.ERROR, "No touchscreen was found.")
    settings = health.appliance.settings if health.appliance else BootSettings()
    rotation = get_rotation(settings, list_display_outputs(settings.display, health.drm_directory))
    taps: dict[str, tuple[float, float]] = {}
    with closing(Touchscreen(device_path)) as touchscreen:
        for name, corner in CORNERS.items():
            context.show_message(f"Tap the {name} corner of the kiosk's picture.")
            if not (tap := touchscreen.read_tap(rotation, TAP_TIMEOUT_S)):
                return StepResult(CheckStatus.ERROR, f"No tap arrived in {TAP_TIMEOUT_S} s.", taps)
            taps[name] = tap
            if math.dist(tap, corner) > MAX_CORNER_DISTANCE:
                observation = (
                    f"The {name} tap landed {tap[0]:.0%} across and {tap[1]:.0%} down, "
                    f"with rotation {rotation}."
                )
                return StepResult(CheckStatus.ERROR, observation, taps)
    return StepResult(CheckStatus.OK, "Each tap landed in its corner.", taps)


def _check_camera(context: AcceptanceContext) -> StepResult:
    context.prompt("Aim the camera at printed text, as close as for a lesion, and press Enter.")
    start_s = time.perf_counter()
    with closing(context.health.open_camera()) as camera:
        camera.read_frame()
        first_frame_s = time.perf_counter()
        for _ in range(PREVIEW_FRAME_COUNT):
            camera.read_frame()
        last_frame_s = time.perf_counter()
        still = camera.capture_still()
        still_s = time.perf_counter() - last_frame_s
    photo = read_photo(still)
    quality = check_frame_quality(photo.pixels)
    preview_fps = PREVIEW_FRAME_COUNT / (last_frame_s - first_frame_s)
    return StepResult(
        CheckStatus.OK if quality is FrameQuality.GOOD else CheckStatus.WARNING,
        f"{camera.name}: {preview_fps:.0f} frames a second, and a {photo.width}×{photo.height} "
        f"photo in {still_s:.1f} s. Its quality: {quality.name.lower()}.",
        {"open_s": first_frame_s - start_s, "preview_fps": preview_fps, "still_s": still_s},
    )


def _check_drive(context: AcceptanceContext) -> StepResult:
    context.prompt("Plug in a USB drive, wait five seconds, and press Enter.")
    if not (drive := next(iter(context.list_drives()), None)):
        return StepResult(CheckStatus.ERROR, "No USB drive is mounted.")
    content = os.urandom(DRIVE_TEST_BYTES)
    with tempfile.TemporaryFile(dir=drive.path) as file:
        start_s = time.perf_counter()
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
        write_s = time.perf_counter() - start_s
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)  # Evict the cached copy.
        file.seek(0)
        start_s = time.perf_counter()
        stored_content = file.read()
        read_s = time.perf_counter() - start_s
    if stored_content != content:
        return StepResult(CheckStatus.ERROR, f"{drive.label} returned other bytes than it stored.")
    write_mb_s, read_mb_s = (DRIVE_TEST_BYTES / 1e6 / duration for duration in (write_s, read_s))
    return StepResult(
        CheckStatus.OK,
        f"{drive.label} writes {write_mb_s:.0f} MB/s and reads {read_mb_s:.0f} MB/s.",
        {"write_mb_s": write_mb_s, "read_mb_s": read_mb_s},
    )


def _check_clock(context: AcceptanceContext) -> StepResult:
    clock = context.health.clinic.clock
    local_time = f"{clock.now():%Y-%m-%d %H:%M %Z}"
    if not context.prompt(f"Is the time {local_time}? [y/N]").strip().lower().startswith("y"):
        return StepResult(CheckStatus.ERROR, f"{local_time} is wrong. Check the time zone too.")
    if not clock.is_synchronized():
        return StepResult(CheckStatus.WARNING, "No clock module or network has set the time.")
    return StepResult(CheckStatus.OK, f"{local_time}, from a clock module or the network.")


def _check_load(context: AcceptanceContext) -> StepResult:
    context.show_message("Running the models continuously. Leave the kiosk idle.")
    summaries = context.run_load()
    flags = {flag for summary in summaries.values() for flag in summary["throttling"] or ()}
    celsius = max((summary["celsius"] or 0 for summary in summaries.values()), default=0)
    if flags or celsius >= THROTTLING_CELSIUS:
        observation = f"{celsius:.0f} °C at most. Throttling: {', '.join(sorted(flags)) or 'none'}."
        return StepResult(CheckStatus.ERROR, observation, summaries)
    if not celsius or any(summary["throttling"] is None for summary in summaries.values()):
        observation = "The models ran, but temperature or throttling was not measured."
        return StepResult(CheckStatus.UNKNOWN, observation, summaries)
    return StepResult(CheckStatus.OK, f"{celsius:.0f} °C at most, with no throttling.", summaries)


STEPS: dict[str, Callable[[AcceptanceContext], StepResult]] = {
    "Touch": _check_touch,
    "Camera": _check_camera,
    "Drive": _check_drive,
    "Clock": _check_clock,
    "Load": _check_load,
}
