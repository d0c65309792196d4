"""Classifies each spot of two registered photos as same, changed, new or not comparable."""
