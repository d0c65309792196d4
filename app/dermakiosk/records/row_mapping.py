"""Maps flat dataclasses to and from tables whose columns have their fields' names."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cache
from typing import Any, get_args, get_type_hints

from dermakiosk.domain.errors import NotFoundError
from dermakiosk.records.store import Db

type _Parser = Callable[[Any], Any]

_PARSERS: dict[type, _Parser] = {date: date.fromisoformat, datetime: datetime.fromisoformat}


def upsert_row(db: Db, table: str, /, **columns: Any) -> None:
    """Insert a row, or update the given columns of the row with the same key."""
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns if name != "id")
    db.execute(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
        f"ON CONFLICT DO UPDATE SET {updates}",
        [_to_sql_value(value) for value in columns.values()],
    )


def select_rows[Entity](db: Db, cls: type[Entity], source: str, *values: Any) -> list[Entity]:
    """`source` is the SQL after FROM. Its first word is the table that has the fields of `cls`."""
    names, columns, parsers = _get_mapping(cls, source.partition(" ")[0])  # type: ignore[arg-type]
    entities = []
    for row in db.execute(f"SELECT {columns} FROM {source}", list(map(_to_sql_value, values))):
        fields = dict(zip(names, row, strict=True))
        for name, parse in parsers:
            if fields[name] is not None:
                fields[name] = parse(fields[name])
        entities.append(cls(**fields))
    return entities


def select_by_id[Entity](db: Db, cls: type[Entity], table: str, entity_id: str) -> Entity:
    return require_one(select_rows(db, cls, f"{table} WHERE id = ?", entity_id))


def require_one[Entity](entities: list[Entity]) -> Entity:
    """Return the first entity, or raise NotFoundError."""
    if not entities:
        raise NotFoundError
    return entities[0]


def _to_sql_value(value: Any) -> Any:
    return value.isoformat() if isinstance(value, date) else value


@cache
def _get_mapping(cls: type, table: str) -> tuple[list[str], str, list[tuple[str, _Parser]]]:
    """Return the field names, the SELECT list, and a parser for each type that SQLite lacks."""
    types = {name: (get_args(hint) or [hint])[0] for name, hint in get_type_hints(cls).items()}
    parsers = [
        (name, _PARSERS.get(field_type, field_type))
        for name, field_type in types.items()
        if field_type not in (str, int, float)
    ]
    return list(types), ", ".join(f"{table}.{name}" for name in types), parsers
