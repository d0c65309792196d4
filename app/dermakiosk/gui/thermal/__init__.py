"""The guided thermal test, and its saved findings."""
