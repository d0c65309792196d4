"""Labeled thermal recordings."""
