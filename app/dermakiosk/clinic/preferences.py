"""The idle timeout and each camera's scale."""

import math
from dataclasses import dataclass

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.errors import ValidationError
from dermakiosk.records.repositories.settings import get_setting, set_setting

DEFAULT_IDLE_MINUTES = 5


@dataclass(frozen=True)
class PreferenceService:
    _access: AuthorizedStore

    def get_idle_minutes(self) -> int:
        """Return the time without input after which the screen locks."""
        with self._access.read_transaction(Permission.CAPTURE) as db:
            return int(get_setting(db, "idle_minutes", DEFAULT_IDLE_MINUTES))

    def set_idle_minutes(self, minutes: int) -> None:
        if not 1 <= minutes <= 60:
            raise ValidationError(
                "preferences.idle_minutes_out_of_range",
                "idle_minutes is {minutes}, but must be from 1 to 60.",
                field="idle_minutes",
                minutes=minutes,
            )
        self._set_value("idle_minutes", minutes, Permission.ADMINISTER)

    def get_mm_per_px(self, camera_name: str) -> float | None:
        with self._access.read_transaction(Permission.CAPTURE) as db:
            mm_per_px: float | None = get_setting(db, f"mm_per_px {camera_name}")
        return mm_per_px

    def set_mm_per_px(self, camera_name: str, mm_per_px: float | None) -> None:
        if mm_per_px is not None and not 0 < mm_per_px < math.inf:
            raise ValidationError(
                "preferences.invalid_scale",
                "mm_per_px is {mm_per_px}, but must be positive and finite.",
                field="mm_per_px",
                mm_per_px=mm_per_px,
            )
        self._set_value(f"mm_per_px {camera_name}", mm_per_px, Permission.CAPTURE)

    def _set_value(self, name: str, value: float | None, permission: Permission) -> None:
        with self._access.write_transaction(permission) as db:
            set_setting(db, name, value)
            self._access.log_action(db, AuditAction.SETTING_CHANGED, detail=f"{name}: {value}")
