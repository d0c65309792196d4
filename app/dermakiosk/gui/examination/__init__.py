"""The examination of one lesion, from its body site to the saved decision."""
