"""Fits the thermal classifier. It needs scikit-learn, but not PyTorch."""
