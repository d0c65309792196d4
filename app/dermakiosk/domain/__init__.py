"""The clinic's entities and clinical rules. No I/O and no OpenCV."""
