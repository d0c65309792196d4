"""The wide-photo flow: the area, the spot map, and each spot then and now."""
