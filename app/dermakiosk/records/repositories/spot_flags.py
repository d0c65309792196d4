"""Flags on the new or changed spots of wide photos."""

from dermakiosk.domain.spot_flag import SpotFlag
from dermakiosk.records.row_mapping import select_rows, upsert_row
from dermakiosk.records.store import Db


def list_spot_flags(db: Db, capture_id: str) -> list[SpotFlag]:
    source = "spot_flags WHERE capture_id = ? ORDER BY spot_number"
    return select_rows(db, SpotFlag, source, capture_id)


def upsert_spot_flag(db: Db, flag: SpotFlag) -> None:
    upsert_row(db, "spot_flags", **vars(flag))
