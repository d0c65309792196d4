"""Loads a saved capture's photo into a widget, in the background."""

from functools import partial

from dermakiosk.domain.capture import PHOTO_FILE_NAME, Capture
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.gui.widgets.photo_view import PhotoView, read_thumbnail
from dermakiosk.imaging.photos import read_photo


def load_thumbnail(screen: Screen, item: ListItem, capture: Capture | None) -> ListItem:
    """Return `item`, which receives the thumbnail later if `capture` has a photo."""
    if capture and PHOTO_FILE_NAME in capture.files:
        read_bytes = partial(screen.context.session.visits.read_photo, capture.id)
        screen.run_job(JobQueue.IMAGES, lambda: read_thumbnail(read_bytes()), item.set_image)
    return item


def load_saved_photo(screen: Screen, view: PhotoView, capture: Capture) -> None:
    read_bytes = partial(screen.context.session.visits.read_photo, capture.id)
    screen.run_job(JobQueue.IMAGES, lambda: read_photo(read_bytes()).pixels, view.set_pixels)
