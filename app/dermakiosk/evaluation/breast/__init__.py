"""Cross-validation and reports for the breast classifier."""
