"""Thermal cameras, their frame layouts and the capture loop."""
