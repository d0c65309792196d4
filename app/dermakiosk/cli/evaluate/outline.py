"""`dermakiosk evaluate outline`."""

from dermakiosk.cli.evaluate.lesion_recipes import add_arguments, run

__all__ = ["add_arguments", "run"]
