"""Moves the Wi-Fi settings from the boot partition into iwd's files, as root at each boot."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.appliance.settings import (
    BootSettings,
    SettingError,
    blank_wifi_password,
    read_settings,
)
from dermakiosk.atomic_io import open_atomic


@dataclass(frozen=True)
class Iwd:
    """The wireless daemon's files; see iwd.network(5) and iwd.config(5)."""

    profile_directory: Path = Path("/var/lib/iwd")
    config_path: Path = Path("/etc/iwd/main.conf")

    @property
    def is_installed(self) -> bool:
        return self.profile_directory.is_dir()

    def get_profile_path(self, ssid: str) -> Path:
        stem = ssid if re.fullmatch(r"[A-Za-z0-9 _-]+", ssid) else f"={ssid.encode().hex()}"
        return self.profile_directory / f"{stem}.psk"

    def write_profile(self, ssid: str, passphrase: str) -> None:
        escaped_passphrase = passphrase.replace("\\", "\\\\").replace(" ", "\\s")
        with open_atomic(self.get_profile_path(ssid)) as file:
            os.fchmod(file.fileno(), 0o600)
            file.write(f"[Security]\nPassphrase={escaped_passphrase}\n".encode())

    def delete_other_profiles(self, ssid: str | None) -> None:
        for path in self.profile_directory.glob("*.psk"):
            if not ssid or path != self.get_profile_path(ssid):
                path.unlink()

    def write_config(self, country: str | None) -> None:
        lines = ["[General]", "EnableNetworkConfiguration=false"]  # systemd-networkd runs DHCP.
        lines += [f"Country={country}"] if country else []
        with open_atomic(self.config_path) as file:
            file.write("\n".join([*lines, ""]).encode())


def configure_wifi(settings_path: Path, iwd: Iwd) -> None:
    """Idempotent. The password is erased only after its profile is synced."""
    settings = read_settings(settings_path)
    if settings.wifi_name and settings.wifi_password:
        iwd.write_profile(settings.wifi_name, settings.wifi_password)
        _erase_password(settings_path)
    # After an error, a missing value may be a typo rather than a request to remove it.
    if settings.wifi_country or not settings.errors:
        iwd.write_config(settings.wifi_country)
    if not settings.errors:
        iwd.delete_other_profiles(settings.wifi_name)


def find_wifi_error(settings: BootSettings, iwd: Iwd) -> SettingError | None:
    """Return why `configure_wifi` has not applied `settings`, which the kiosk read after it ran."""
    if settings.wifi_name and not iwd.is_installed:
        return SettingError(
            "settings.wifi_unsupported",
            "Wi-Fi settings need a card flashed from the current image. Until then, delete them.",
        )
    if settings.wifi_name and settings.wifi_password:
        return SettingError(
            "settings.wifi_password_remains",
            "The Wi-Fi password is still in the settings file. Restart, or delete it.",
        )
    return None


def _erase_password(settings_path: Path) -> None:
    """Overwrites in place, since replacing a file leaves its old content in a free FAT cluster."""
    with settings_path.open("r+b") as file:
        content = blank_wifi_password(file.read().decode()).encode()
        file.seek(0)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
