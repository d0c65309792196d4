"""Data-set readers and scoring."""
