"""The clinic's settings, stored as JSON inside the encrypted database."""

import json
from typing import Any

from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.records.row_mapping import upsert_row
from dermakiosk.records.store import Db

OVERDUE_LIMITS_SETTING = "overdue_limits"
CLINIC_DETAILS_SETTING = "clinic_details"


def get_setting(db: Db, name: str, default: Any = None) -> Any:
    encoded = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).get
    return default if encoded is None else json.loads(encoded)


def set_setting(db: Db, name: str, value: Any) -> None:
    upsert_row(db, "settings", name=name, value=json.dumps(value))


def load_overdue_limits(db: Db) -> OverdueLimits:
    return OverdueLimits(**get_setting(db, OVERDUE_LIMITS_SETTING, {}))


def load_clinic_details(db: Db) -> ClinicDetails:
    return ClinicDetails(**get_setting(db, CLINIC_DETAILS_SETTING, {}))
