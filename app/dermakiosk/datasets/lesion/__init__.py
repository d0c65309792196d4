"""Labelled close-ups of lesions: readers, splits and synthetic variations."""
