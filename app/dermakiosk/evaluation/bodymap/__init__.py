"""Scores spot detection and change detection in wide photos."""
