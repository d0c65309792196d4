"""Simulated skin and a simulated thermal camera."""
