"""Mapping, comparing and editing a patient's wide photos."""
