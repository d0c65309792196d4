import sys

import pytest

from dermakiosk.cli.main import COMMANDS, main
from dermakiosk.cli.recipe_table import RECIPES
from dermakiosk.cli.terminal import format_table


@pytest.mark.parametrize(
    "arguments",
    [
        *([command] for command in COMMANDS),
        *(["evaluate", recipe.name] for recipe in RECIPES if recipe.evaluate_summary),
        *(["train", recipe.name] for recipe in RECIPES if recipe.train_summary),
    ],
    ids=" ".join,
)
def test_every_command_prints_help(arguments, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*arguments, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: dermakiosk {' '.join(arguments)}")


def test_missing_optional_dependency_names_its_extra(tmp_path, monkeypatch, capsys):
    def import_missing_module(arguments):
        import torch  # noqa: F401

    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setattr("dermakiosk.cli.train.spots.run", import_missing_module)
    assert main(["train", "spots", "--data", str(tmp_path), "--out", str(tmp_path)]) == 1
    assert "needs torch, which comes with the train extra" in capsys.readouterr().err


def test_table_keeps_leading_zeros_and_strips_control_characters():
    assert format_table(["ID", "Name"], [["007", "a\x1bb"], [None, "1e3"]]).splitlines() == [
        "ID   Name",
        "007  a b",
        "     1e3",
    ]
