"""Clinic setup, sign-in, password recovery and restoring a backup."""
