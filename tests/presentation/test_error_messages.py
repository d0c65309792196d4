import ast
import importlib
import pkgutil
from collections import Counter, defaultdict
from pathlib import Path
from string import Formatter

import pytest

import dermakiosk
from dermakiosk.presentation import error_messages
from dermakiosk.presentation.error_messages import load_error_messages
from dermakiosk.tables import Row


@pytest.fixture(scope="module")
def keywords_by_message_id():
    """The keyword names of each call whose first argument is a literal, by that literal."""
    keywords = defaultdict(list)
    for path in Path(dermakiosk.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(function, [ast.Constant(str(message_id)), *_]):
                    names = {keyword.arg for keyword in node.keywords}
                    if getattr(function, "attr", "") == Row.create_error.__name__:
                        names |= {"file_name", "row_number"}
                    keywords[message_id].append(names)
    return keywords


def test_every_message_id_is_raised(keywords_by_message_id):
    assert load_error_messages().keys() - keywords_by_message_id.keys() == set()


def test_every_raise_provides_the_message_parameters(keywords_by_message_id):
    missing_parameters = {}
    for message_id, template in load_error_messages().items():
        parameters = {name for _, name, _, _ in Formatter().parse(template) if name}
        for keywords in keywords_by_message_id.get(message_id, []):
            # None stands for a ** argument, whose keys are unknown.
            if None not in keywords and parameters - keywords:
                missing_parameters[message_id] = parameters - keywords
    assert missing_parameters == {}


def test_message_ids_are_unique_across_modules():
    counts = Counter()
    for module_info in pkgutil.iter_modules(error_messages.__path__, f"{error_messages.__name__}."):
        counts.update(importlib.import_module(module_info.name).MESSAGES.keys())
    assert [message_id for message_id, count in counts.items() if count > 1] == []
