"""Trains HASCC, the second opinion."""
