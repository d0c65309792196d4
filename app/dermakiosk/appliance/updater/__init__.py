"""Installs, switches and rolls back releases.

The installer and the root units run this package before any dependency is installed, so it imports
only the standard library. An import-linter contract enforces that.
"""
