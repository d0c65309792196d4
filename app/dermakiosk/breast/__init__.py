"""Scores breast thermograms, for research."""

RESEARCH_NOTICE = "For research only. Thermography does not replace mammography."
