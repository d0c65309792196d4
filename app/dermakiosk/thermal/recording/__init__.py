"""Recording, storing, reading and aggregating thermal frames."""
