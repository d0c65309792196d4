"""Lists and ejects USB drives."""

from dataclasses import dataclass
from pathlib import Path

from dermakiosk.devices.systemd import DeviceError, run_command

MEDIA_DIRECTORIES = (Path("/media"), Path("/run/media"))


@dataclass(frozen=True)
class Drive:
    """`device` is None for a directory that is used as a drive, as in the demo."""

    label: str
    path: Path
    device: str | None = None


def list_mounted_drives() -> list[Drive]:
    """Return the block devices that are mounted under `MEDIA_DIRECTORIES`, sorted by label."""
    import psutil  # Not needed before the kiosk's first frame.

    drives = {}
    for partition in psutil.disk_partitions(all=True):
        path = Path(partition.mountpoint)
        is_removable = any(directory in path.parents for directory in MEDIA_DIRECTORIES)
        if is_removable and partition.device.startswith("/dev/"):
            drives[path] = Drive(path.name, path, partition.device)
    return sorted(drives.values(), key=lambda drive: drive.label.casefold())


def eject_drive(drive: Drive) -> None:
    """Flush and unmount `drive`. Raise `DeviceError` while a file on it is open."""
    if drive.device and not run_command(
        "udisksctl", "unmount", "--no-user-interaction", "--block-device", drive.device
    ):
        raise DeviceError(
            "drive.busy", "{device} is still in use, and was not unmounted.", device=drive.device
        )
