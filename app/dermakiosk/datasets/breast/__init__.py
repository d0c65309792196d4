"""Labeled breast thermograms."""
