"""`dermakiosk assess`."""

from dermakiosk.cli.assess.command import add_arguments, print_assessments, run

__all__ = ["add_arguments", "print_assessments", "run"]
