"""Trains the spot detector for wide photos."""
