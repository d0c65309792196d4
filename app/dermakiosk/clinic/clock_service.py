"""Lets a session query the clock warning and confirm the date."""

from dataclasses import dataclass

from dermakiosk.clinic.authorization import LAST_RECORD_SETTING, AuthorizedStore, Permission
from dermakiosk.clinic.clock import ClockWarning
from dermakiosk.domain.audit import AuditAction
from dermakiosk.records.repositories.settings import set_setting


@dataclass(frozen=True)
class ClockService:
    _access: AuthorizedStore

    def get_warning(self) -> ClockWarning | None:
        """While this is not None, clinical transactions raise `ClockError`."""
        with self._access.read_transaction(Permission.CAPTURE) as db:
            return self._access.get_clock_warning(db)

    def confirm_date(self) -> None:
        """Record that the current time is correct, for the rest of this boot."""
        context, timestamp = self._access.context, self._access.now().isoformat()
        with self._access.write_transaction(Permission.CAPTURE) as db:
            set_setting(db, LAST_RECORD_SETTING, timestamp)
            self._access.log_action(db, AuditAction.DATE_CONFIRMED)
        with context.state_file.write_transaction() as state:
            state.update(confirmed_boot=context.clock.get_boot_id(), last_known_time=timestamp)
