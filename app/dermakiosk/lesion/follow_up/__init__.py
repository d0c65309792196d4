"""Registers two photos of one lesion, and measures the change in its area."""
