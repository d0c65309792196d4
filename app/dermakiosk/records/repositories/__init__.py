"""Every SQL statement, in one module for each aggregate."""
