"""Side-by-side releases, the symlink switch between them, and rollback.

During an update two releases read `status.json` and `release.json`, so keys may only be added.
"""

import json
import shutil
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Self

from dermakiosk.appliance.updater.errors import UpdateError
from dermakiosk.atomic_io import open_atomic, sync_directory

RELEASE_FILENAME = "release.json"
EXIT_MIGRATION_FAILED = 75
"""The exit status with which the kiosk requests a rollback."""


@dataclass(frozen=True)
class Release:
    """`id` is the name of its directory, and `format` the storage format that it writes."""

    id: str
    version: str
    format: int
    machine: str

    @classmethod
    def from_directory(cls, directory: Path) -> Self:
        document = json.loads((directory / RELEASE_FILENAME).read_bytes())
        return cls(*(document[declared_field.name] for declared_field in fields(cls)))


class UpdateStage(StrEnum):
    REFUSED = "refused"
    STARTING = "starting"
    UPDATED = "updated"
    ROLLED_BACK = "went back"


@dataclass(frozen=True)
class UpdateStatus:
    """The outcome of the last update. The fields are the keys of `status.json`.

    `told` is true once the kiosk has displayed it. `message_id` and `parameters` are those of the
    `UpdateError`, if there was one; version 0.1.0 writes only `message`.
    """

    stage: UpdateStage
    message: str
    release: str = ""
    told: bool = False
    message_id: str = field(default="", kw_only=True)
    parameters: dict[str, object] = field(default_factory=dict, kw_only=True)

    @classmethod
    def from_error(cls, stage: UpdateStage, error: UpdateError, told: bool = False) -> Self:
        return cls(
            stage, str(error), told=told, message_id=error.message_id, parameters=error.parameters
        )

    @property
    def error(self) -> UpdateError:
        """The cause of the stage `REFUSED` or `ROLLED_BACK`."""
        if self.message_id:
            # `message` is already formatted, so its braces are literal.
            template = self.message.replace("{", "{{").replace("}", "}}")
            return UpdateError(
                self.message_id, template if self.parameters else self.message, **self.parameters
            )
        if self.stage is UpdateStage.ROLLED_BACK:
            return UpdateError("update.rolled_back", self.message)
        return UpdateError("update.failed", self.message)


@dataclass(frozen=True)
class ReleaseManager:
    """A release directory is complete once it has `release.json`, which is written last."""

    install_directory: Path = Path("/opt/dermakiosk")
    clinic_directory: Path = Path("/var/lib/dermakiosk")

    def get_release_directory(self, release: Release) -> Path:
        return self.install_directory / "releases" / release.id

    @property
    def current(self) -> Release | None:
        return self._read_link("current")

    @property
    def previous(self) -> Release | None:
        return self._read_link("previous")

    @property
    def status(self) -> UpdateStatus | None:
        """None if `status.json` is missing or corrupt, so that it cannot prevent start-up."""
        try:
            document = json.loads((self.install_directory / "status.json").read_bytes())
            return UpdateStatus(
                UpdateStage(document["stage"]),
                document["message"],
                document["release"],
                document["told"],
                message_id=document.get("message_id", ""),
                parameters=document.get("parameters", {}),
            )
        except (OSError, ValueError, KeyError):
            return None

    @property
    def pending_notification(self) -> UpdateStatus | None:
        """The update outcome that the kiosk has yet to display at start-up."""
        status, current = self.status, self.current
        if not status or status.told or not current:
            return None
        if status.stage is not UpdateStage.STARTING:
            return status
        if status.release == current.id:
            return replace(status, stage=UpdateStage.UPDATED)
        error = UpdateError(
            "update.interrupted", "The update was interrupted, and nothing changed. Start it again."
        )
        return UpdateStatus.from_error(UpdateStage.REFUSED, error)

    def write_status(self, status: UpdateStatus) -> None:
        with open_atomic(self.install_directory / "status.json") as file:
            file.write(json.dumps(vars(status)).encode())

    def can_open_store(self, release: Release) -> bool:
        """If the store's format is unknown, it is assumed to be the current release's."""
        if not (self.clinic_directory / "store").exists():
            return True
        try:
            state = json.loads((self.clinic_directory / "state.json").read_bytes())
            stored_format = int(state["format"])
        except (OSError, ValueError, KeyError, TypeError):
            stored_format = (self.current or release).format
        return stored_format <= release.format

    @property
    def can_roll_back(self) -> bool:
        previous = self.previous
        return previous is not None and previous != self.current and self.can_open_store(previous)

    def switch_to(self, release: Release) -> None:
        """Syncs the `previous` link before `current`, so power may fail between any two steps."""
        if current := self.current:
            self._write_link("previous", current)
            message = f"The kiosk was updated to version {release.version}."
            self.write_status(UpdateStatus(UpdateStage.STARTING, message, release.id))
        self._write_link("current", release)

    def handle_kiosk_started(self) -> None:
        if notification := self.pending_notification:
            self.write_status(replace(notification, told=True))

    def handle_kiosk_stopped(self, has_failed: bool, exit_status: str) -> None:
        """Roll back if a new release never became ready, or failed to migrate the store."""
        status, previous = self.status, self.previous
        if exit_status == str(EXIT_MIGRATION_FAILED):
            error = UpdateError(
                "update.migration_failed",
                "The update could not upgrade the records, and was undone.",
            )
        elif has_failed and status and status.stage is UpdateStage.STARTING:
            error = UpdateError("update.start_failed", "The update did not start, and was undone.")
        else:
            return
        if previous and self.can_roll_back:
            self._write_link("current", previous)
            self.write_status(UpdateStatus.from_error(UpdateStage.ROLLED_BACK, error))

    def prune_releases(self) -> None:
        """Delete every release but the current and the previous one."""
        retained_directories = {
            self.get_release_directory(release)
            for release in (self.current, self.previous)
            if release
        }
        for directory in set(self.install_directory.glob("releases/*")) - retained_directories:
            (directory / RELEASE_FILENAME).unlink(missing_ok=True)
            sync_directory(directory)
            shutil.rmtree(directory)

    def _read_link(self, link_name: str) -> Release | None:
        link_path = self.install_directory / link_name
        return Release.from_directory(link_path) if link_path.exists() else None

    def _write_link(self, link_name: str, release: Release) -> None:
        partial_path = self.install_directory / f".{link_name}.part"
        partial_path.unlink(missing_ok=True)
        target = self.get_release_directory(release).relative_to(self.install_directory)
        partial_path.symlink_to(target)
        partial_path.replace(self.install_directory / link_name)
        sync_directory(self.install_directory)
