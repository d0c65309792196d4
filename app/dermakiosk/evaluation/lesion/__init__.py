"""Evaluates the models for close-ups."""
