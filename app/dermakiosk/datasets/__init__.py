"""Dataset readers, splits, augmentation and synthetic scenes."""
