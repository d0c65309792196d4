"""Training recipes. The only place that uses PyTorch."""
