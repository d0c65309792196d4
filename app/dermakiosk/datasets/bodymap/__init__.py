"""Labeled wide photos, and synthetic scenes and visit pairs made from close-ups."""
