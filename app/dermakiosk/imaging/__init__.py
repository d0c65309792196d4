"""Image decoding, color, masks and geometry."""
