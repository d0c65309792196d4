"""The checks of `dermakiosk doctor`. Each yields a status, an observation and optional advice."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from dermakiosk.appliance.check_results import CheckMessage, CheckResult, CheckStatus
from dermakiosk.appliance.display import DRM_DIRECTORY, list_display_outputs
from dermakiosk.appliance.service import SYSTEM_REVISION, Appliance
from dermakiosk.appliance.updater.releases import UpdateStage
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.storage import LOW_FREE_BYTES
from dermakiosk.devices.board import SINCE_BOOT_SHIFT, UNDERVOLTAGE_FLAG, Board
from dermakiosk.errors import KioskError
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.progress import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from dermakiosk.devices.cameras import Camera

type _Text = str | CheckMessage | KioskError
type _Outcomes = Iterator[tuple[CheckStatus, _Text] | tuple[CheckStatus, _Text, _Text]]

REQUIRED_MODEL_NAMES = ("locator", "classifier")
WARNING_CELSIUS = 75
THROTTLING_CELSIUS = 80
MIN_DISPLAY_WIDTH_PX, MIN_DISPLAY_HEIGHT_PX = 800, 480
_NOT_MEASURED = QT_TRANSLATE_NOOP("kiosk", "Not measured on this computer.")


@dataclass(frozen=True)
class HealthCheckContext:
    """`appliance` is None on a desktop."""

    clinic: Clinic
    open_camera: Callable[[], "Camera"]
    appliance: Appliance | None = None
    models_directory: Path | None = None
    board: Board = field(default_factory=Board, kw_only=True)
    drm_directory: Path = field(default=DRM_DIRECTORY, kw_only=True)


def run_health_checks(
    context: HealthCheckContext, on_progress: ProgressCallback = ignore_progress
) -> list[CheckResult]:
    """An exception in one check becomes its result, and the other checks still run."""
    results = []
    for index, (subject, check) in enumerate(CHECKS.items()):
        on_progress(index, len(CHECKS))
        try:
            outcomes = list(check(context))
        except Exception as error:  # Only the type is reported: the text could name a patient.
            observation = CheckMessage(
                QT_TRANSLATE_NOOP("kiosk", "The check itself failed: {error_type}"),
                error_type=type(error).__name__,
            )
            advice = QT_TRANSLATE_NOOP("kiosk", "Restart the kiosk, and check again.")
            outcomes = [(CheckStatus.ERROR, observation, advice)]
        for status, *texts in outcomes:
            details = (CheckMessage(text) if isinstance(text, str) else text for text in texts)
            results.append(CheckResult(subject, status, tuple(details)))
    return results


def _quote_value(value: str) -> CheckMessage:
    """Return a message that displays `value` untranslated."""
    return CheckMessage("{value}", value=value)


def _check_software(context: HealthCheckContext) -> _Outcomes:
    yield CheckStatus.OK, _quote_value(f"DermaKiosk {version('dermakiosk')}")
    status = context.appliance and context.appliance.releases.status
    if status and status.stage in (UpdateStage.REFUSED, UpdateStage.ROLLED_BACK):
        advice = QT_TRANSLATE_NOOP("kiosk", "Send a support file to the update's maker.")
        yield CheckStatus.WARNING, status.error, advice
    if context.appliance and context.appliance.system_revision < SYSTEM_REVISION:
        observation = QT_TRANSLATE_NOOP(
            "kiosk",
            "This card's system is older than the program. It lacks Wi-Fi, fonts for some names, "
            "and fixes to network names and time.",
        )
        advice = QT_TRANSLATE_NOOP("kiosk", "To get them, back up, flash a new card, and restore.")
        yield CheckStatus.WARNING, observation, advice


def _check_settings(context: HealthCheckContext) -> _Outcomes:
    if not context.appliance:
        return
    advice = QT_TRANSLATE_NOOP(
        "kiosk", "Shut down, and correct dermakiosk.txt on the card with a computer."
    )
    for error in context.appliance.settings.errors:
        yield CheckStatus.ERROR, error, advice
    if not context.appliance.settings.errors:
        yield CheckStatus.OK, QT_TRANSLATE_NOOP("kiosk", "The settings file has no mistakes.")


def _check_models(context: HealthCheckContext) -> _Outcomes:
    from dermakiosk.appliance.model_self_test import check_model, list_installed_models
    from dermakiosk.inference.bundles import find_model

    try:
        for name in REQUIRED_MODEL_NAMES:
            find_model(name, context.models_directory)
        names_without_reference = [
            model.directory.name
            for model in list_installed_models(context.models_directory)
            if check_model(model) is None
        ]
    except KioskError as error:
        advice = QT_TRANSLATE_NOOP("kiosk", "Trust no result. Back up, and flash a new card.")
        yield CheckStatus.ERROR, error, advice
        return
    if names_without_reference:
        template = QT_TRANSLATE_NOOP(
            "kiosk", "These models are whole, but have no reference outputs: {names}"
        )
        yield (
            CheckStatus.WARNING,
            CheckMessage(template, names=", ".join(names_without_reference)),
            _quote_value("python -m dermakiosk.appliance write-references DIR"),
        )
    else:
        yield (
            CheckStatus.OK,
            QT_TRANSLATE_NOOP("kiosk", "Every model is whole, and gives its reference outputs."),
        )


def _check_display(context: HealthCheckContext) -> _Outcomes:
    if not context.appliance:
        yield CheckStatus.UNKNOWN, _NOT_MEASURED
        return
    display_type = context.appliance.settings.display
    cable_advice = QT_TRANSLATE_NOOP(
        "kiosk", "Shut down, check the display's cables, and start again."
    )
    output = next(iter(list_display_outputs(display_type, context.drm_directory)), None)
    if not output or not output.has_type(display_type):
        observation = QT_TRANSLATE_NOOP("kiosk", "The chosen display was not found.")
        yield CheckStatus.ERROR, observation, cable_advice
        return
    mode = _quote_value(f"{output.connector}, {output.width_px}×{output.height_px}")
    short_side_px, long_side_px = sorted((output.width_px, output.height_px))
    if long_side_px < MIN_DISPLAY_WIDTH_PX or short_side_px < MIN_DISPLAY_HEIGHT_PX:
        advice = QT_TRANSLATE_NOOP("kiosk", "Use a display of 800×480 or more.")
        yield CheckStatus.ERROR, mode, advice
    else:
        yield CheckStatus.OK, mode
    if not context.board.has_touchscreen():
        observation = QT_TRANSLATE_NOOP("kiosk", "No touchscreen was found.")
        yield CheckStatus.ERROR, observation, cable_advice


def _check_camera(context: HealthCheckContext) -> _Outcomes:
    from dermakiosk.imaging.photos import read_photo

    try:
        with closing(context.open_camera()) as camera:
            photo = read_photo(camera.capture_still())
    except KioskError as error:
        yield CheckStatus.WARNING, error
    else:
        yield CheckStatus.OK, _quote_value(f"{camera.name}, {photo.width}×{photo.height}")


def _check_thermal_camera(_: HealthCheckContext) -> _Outcomes:
    from dermakiosk.devices.thermal.cameras import NoThermalCameraError, UsbThermalCamera

    try:
        with closing(UsbThermalCamera()) as camera:
            sensor = camera.layout.sensor
    except NoThermalCameraError:
        yield (
            CheckStatus.UNKNOWN,
            QT_TRANSLATE_NOOP("kiosk", "None is plugged in. Only the thermal test needs one."),
        )
    except KioskError as error:
        yield CheckStatus.WARNING, error
    else:
        yield CheckStatus.OK, _quote_value(f"{sensor.width}×{sensor.height}")


def _check_storage(context: HealthCheckContext) -> _Outcomes:
    clinic_directory = context.clinic.directory.absolute()
    directory = next(
        path for path in (clinic_directory, *clinic_directory.parents) if path.exists()
    )
    usage = shutil.disk_usage(directory)
    free_space = CheckMessage(
        QT_TRANSLATE_NOOP("kiosk", "Free space: {free_gb} of {total_gb} GB."),
        free_gb=usage.free / 1e9,
        total_gb=usage.total / 1e9,
    )
    if not os.access(directory, os.W_OK):
        observation = QT_TRANSLATE_NOOP("kiosk", "Records cannot be saved on this card.")
        advice = QT_TRANSLATE_NOOP(
            "kiosk", "The card may be worn out. Copy the clinic's folder to a new one."
        )
        yield CheckStatus.ERROR, observation, advice
    elif usage.free < LOW_FREE_BYTES:
        advice = QT_TRANSLATE_NOOP("kiosk", "Back up, and restore onto a larger card.")
        yield CheckStatus.ERROR, free_space, advice
    else:
        yield CheckStatus.OK, free_space


def _check_clock(context: HealthCheckContext) -> _Outcomes:
    clock, last_known_time = context.clinic.clock, context.clinic.last_known_time
    now = clock.now()
    observation = _quote_value(f"{now:%Y-%m-%d %H:%M} ({os.environ.get('TZ') or now.tzname()})")
    if last_known_time and now < last_known_time:
        advice = QT_TRANSLATE_NOOP(
            "kiosk", "This is before the last record. Set the date and time."
        )
        yield CheckStatus.ERROR, observation, advice
    elif not clock.is_synchronized():
        advice = QT_TRANSLATE_NOOP(
            "kiosk", "The date must be confirmed after each start. Fit a DS3231 clock module."
        )
        yield CheckStatus.WARNING, observation, advice
    else:
        yield CheckStatus.OK, observation


def _check_wifi(context: HealthCheckContext) -> _Outcomes:
    if not context.appliance or not (ssid := context.appliance.settings.wifi_name):
        return
    if context.board.read_attribute("class/net/wlan0/operstate") == "up":
        yield CheckStatus.OK, _quote_value(ssid)
    else:
        template = QT_TRANSLATE_NOOP("kiosk", "Not connected to {ssid}.")
        advice = QT_TRANSLATE_NOOP(
            "kiosk", "Check the signal, or write the name and password in dermakiosk.txt again."
        )
        yield CheckStatus.WARNING, CheckMessage(template, ssid=ssid), advice


def _check_power(context: HealthCheckContext) -> _Outcomes:
    flags = context.board.get_throttle_flags()
    advice = QT_TRANSLATE_NOOP(
        "kiosk", "Use the official 5.1 V, 3 A supply, and a powered hub for cameras and drives."
    )
    if flags is None:
        yield CheckStatus.UNKNOWN, _NOT_MEASURED
    elif flags & UNDERVOLTAGE_FLAG:
        yield CheckStatus.ERROR, QT_TRANSLATE_NOOP("kiosk", "The voltage is too low."), advice
    elif flags >> SINCE_BOOT_SHIFT & UNDERVOLTAGE_FLAG:
        observation = QT_TRANSLATE_NOOP("kiosk", "The voltage has been too low since power-up.")
        yield CheckStatus.WARNING, observation, advice
    else:
        observation = QT_TRANSLATE_NOOP("kiosk", "The voltage has been steady since power-up.")
        yield CheckStatus.OK, observation


def _check_temperature(context: HealthCheckContext) -> _Outcomes:
    if (celsius := context.board.get_temperature_celsius()) is None:
        yield CheckStatus.UNKNOWN, _NOT_MEASURED
        return
    observation = _quote_value(f"{celsius:.0f} °C")
    if celsius < WARNING_CELSIUS:
        yield CheckStatus.OK, observation
    else:
        status = CheckStatus.WARNING if celsius < THROTTLING_CELSIUS else CheckStatus.ERROR
        advice = QT_TRANSLATE_NOOP("kiosk", "Clear the vents, or fit a heat sink or a fan.")
        yield status, observation, advice


CHECKS: dict[str, Callable[[HealthCheckContext], _Outcomes]] = {
    QT_TRANSLATE_NOOP("kiosk", "Software"): _check_software,
    QT_TRANSLATE_NOOP("kiosk", "Settings"): _check_settings,
    QT_TRANSLATE_NOOP("kiosk", "Models"): _check_models,
    QT_TRANSLATE_NOOP("kiosk", "Display"): _check_display,
    QT_TRANSLATE_NOOP("kiosk", "Camera"): _check_camera,
    QT_TRANSLATE_NOOP("kiosk", "Thermal camera"): _check_thermal_camera,
    QT_TRANSLATE_NOOP("kiosk", "Storage"): _check_storage,
    QT_TRANSLATE_NOOP("kiosk", "Clock"): _check_clock,
    QT_TRANSLATE_NOOP("kiosk", "Wi-Fi"): _check_wifi,
    QT_TRANSLATE_NOOP("kiosk", "Power"): _check_power,
    QT_TRANSLATE_NOOP("kiosk", "Temperature"): _check_temperature,
}
