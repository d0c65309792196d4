"""Finds the spots in one wide photo."""
