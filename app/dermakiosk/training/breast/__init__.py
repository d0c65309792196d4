"""Fits the breast classifier. `heads` is importable without PyTorch."""
