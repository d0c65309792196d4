"""The errors of thermal files and cameras."""

from dermakiosk.errors import KioskError


class ThermogramError(KioskError):
    """A file or a camera gives no usable temperatures."""


class PaletteError(ThermogramError):
    """The image shows temperatures as colors, without values that can be read."""
