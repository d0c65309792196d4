"""Registration of the photo to the thermal image, and of frames to one another."""
