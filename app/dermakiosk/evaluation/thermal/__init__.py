"""Scoring and reports for the thermal classifier."""
