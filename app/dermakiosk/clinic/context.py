"""The resources that all sessions of an open clinic share."""

import os
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.clinic.clock import Clock
from dermakiosk.clinic.drive_markers import DriveLocator
from dermakiosk.clinic.login_throttle import LoginThrottle
from dermakiosk.clinic.pin_registry import PinRegistry
from dermakiosk.clinic.state_file import StateFile
from dermakiosk.records.keyring import Argon2Parameters
from dermakiosk.records.store import Store


@dataclass(frozen=True, kw_only=True)
class ClinicContext:
    store: Store
    clinic_id: str
    state_file: StateFile
    clock: Clock
    drives: DriveLocator
    argon2_parameters: Argon2Parameters
    throttle: LoginThrottle
    pins: PinRegistry

    @property
    def is_appliance(self) -> bool:
        """True on an installed kiosk, whose unit and launcher set `DERMAKIOSK_SETTINGS`."""
        return bool(os.environ.get("DERMAKIOSK_SETTINGS"))

    def is_on_system_disk(self, directory: Path) -> bool:
        """Return whether `directory` is on the same physical disk as the store."""
        return self.drives.is_same_disk(directory, self.store.directory)
