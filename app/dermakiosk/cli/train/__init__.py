"""`dermakiosk train RECIPE`: one module for each recipe in `cli.recipe_table`."""

import argparse

from dermakiosk.cli.lazy_parser import Command, add_commands
from dermakiosk.cli.recipe_table import RECIPES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = {
        recipe.name: Command(f"train.{recipe.name}", recipe.train_summary, recipe.train_extra)
        for recipe in RECIPES
        if recipe.train_summary
    }
    add_commands(parser, commands, "RECIPE")
