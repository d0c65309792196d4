"""From one close-up to an assessment."""
