"""Imports patients from a table: a preview first, then all rows or none."""
