"""Identifiers of stored entities."""

from uuid import uuid4


def generate_id() -> str:
    """Return a random UUID in its 36-character form."""
    return str(uuid4())
