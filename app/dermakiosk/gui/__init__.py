"""The touchscreen kiosk: the only package that uses Qt.

A screen subclasses `core.screen.Screen`, is built from `widgets`, and emits the user's choice as a
signal. A `core.flow.Flow` connects that signal to the next screen. The feature packages do not
import each other: they call `core.routes.Routes`, which `flows` implements.

Add a new screen to a tour in tests/gui/tours, and run `python -m scripts.update_translations`.
"""
