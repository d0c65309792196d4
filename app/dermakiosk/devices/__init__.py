"""Cameras, drives and the operating system."""
