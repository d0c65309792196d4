"""Prints documents on a network printer over IPP, from memory, without a spooler."""
