"""Reads and writes CSV files and .xlsx workbooks."""

from dermakiosk.tables.reader import read_table
from dermakiosk.tables.rows import Row, TableError, normalize_text

__all__ = ["Row", "TableError", "normalize_text", "read_table"]
