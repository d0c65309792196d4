"""The touchscreen's text for each `KioskError.message_id`, in one module for each area.

Each module defines `MESSAGES`, which maps an id to an untranslated template. The template's
`{fields}` are parameters of the error.
"""

import importlib
import pkgutil
from functools import cache


@cache
def load_error_messages() -> dict[str, str]:
    """Return the merged `MESSAGES` of every module in this package."""
    messages: dict[str, str] = {}
    for module_info in pkgutil.iter_modules(__path__, f"{__name__}."):
        messages |= importlib.import_module(module_info.name).MESSAGES
    return messages
