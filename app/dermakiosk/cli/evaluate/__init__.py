"""`dermakiosk evaluate RECIPE`: one module for each recipe in `cli.recipe_table`."""

import argparse

from dermakiosk.cli.lazy_parser import Command, add_commands
from dermakiosk.cli.recipe_table import RECIPES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # Plots and cross-validation import from the training extra.
    commands = {
        recipe.name: Command(f"evaluate.{recipe.name}", recipe.evaluate_summary, recipe.train_extra)
        for recipe in RECIPES
        if recipe.evaluate_summary
    }
    add_commands(parser, commands, "RECIPE")
