"""Audit trail entries."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class AuditAction(StrEnum):
    SIGNED_IN = "signed_in"
    SIGNED_OUT = "signed_out"
    FAILED_SIGN_IN = "failed_sign_in"
    RECOVERED = "recovered"
    ACCOUNT_CHANGED = "account_changed"
    SETTING_CHANGED = "setting_changed"
    DATE_CONFIRMED = "date_confirmed"
    REGISTERED = "registered"
    IMPORTED = "imported"
    VIEWED = "viewed"
    SAVED = "saved"
    CHANGED = "changed"
    MOVED = "moved"
    WITHDRAWN = "withdrawn"
    MERGED = "merged"
    ERASED = "erased"
    EXPORTED = "exported"
    BACKED_UP = "backed_up"
    RESTORED = "restored"


@dataclass(frozen=True, kw_only=True)
class AuditEntry:
    """`detail` holds patient data only if `patient_id` is set, so that erasure can clear it."""

    id: int
    at: datetime
    who: str
    action: AuditAction
    patient_id: str | None
    detail: str


def describe_changes(old: object, new: object) -> str:
    """Return "field: old → new" for each changed field of two dataclass instances.

    `old` may be None. Ids and steps are omitted.
    """
    changes = []
    for name, value in vars(new).items():
        old_value = getattr(old, name) if old else None
        is_changed = value != old_value if old else bool(value)
        if is_changed and name.rpartition("_")[2] not in ("id", "step"):
            changes.append(f"{name}: {_format_value(old_value)} → {_format_value(value)}")
    return "; ".join(changes)


def _format_value(value: object) -> str:
    if isinstance(value, frozenset):
        value = ", ".join(sorted(value))
    return "none" if value in (None, "") else str(value)
