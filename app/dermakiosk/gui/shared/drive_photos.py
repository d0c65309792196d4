"""Selects a photo from the thumbnails of a USB drive."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from dermakiosk.devices.drives import Drive
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_datetime, tr
from dermakiosk.gui.shared.drives import eject_drive
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import draw_tag
from dermakiosk.gui.widgets.buttons import Action, Button, build_pagination
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, LayoutItem, ScrollColumn, build_grid
from dermakiosk.gui.widgets.list_items import Thumbnail
from dermakiosk.gui.widgets.photo_view import read_thumbnail
from dermakiosk.gui.widgets.theme import px
from dermakiosk.imaging.photo_files import UNSUPPORTED_SUFFIXES, find_photos

PAGE_SIZE, COLUMN_COUNT = 8, 4
MAX_FILE_SIZE_MB = 400


@dataclass(frozen=True)
class DrivePhoto:
    path: Path
    modified_at: datetime


class DrivePhotoThumbnail(Thumbnail):
    """A thumbnail with the file's date, and a tag if a record already holds the photo."""

    def __init__(self, photo: DrivePhoto, action: Action) -> None:
        super().__init__(photo.path.name, action)
        self.date_text = format_datetime(photo.modified_at)
        self.is_used = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rect = QRectF(px(6), self.height() - px(50), self.width() - px(12), px(22))
        with QPainter(self) as painter:
            painter.setFont(theme.get_font(theme.FONT_SMALL))
            draw_tag(painter, rect, self.date_text, theme.VIEWER_BACKGROUND, theme.CARD_COLOR)
            if self.is_used:
                rect.moveTop(px(6))
                draw_tag(painter, rect, tr("Already used"), theme.HIGHLIGHT_COLOR, theme.TEXT_COLOR)


class DrivePhotosScreen(Screen):
    """Lists the photos on a drive, newest first. Only one page of thumbnails is decoded."""

    photo_selected = Signal(object)
    """The file's bytes."""
    drive_ejected = Signal()

    def __init__(self, context: ScreenContext, patient: Patient, drive: Drive) -> None:
        super().__init__(context, tr("Photos on {drive}, newest first", drive=drive.label), patient)
        self._drive = drive
        self._photos: list[DrivePhoto] = []
        self._unsupported_count = 0
        self.set_body(ScrollColumn(Callout(tr("Looking for photos…"), theme.NEUTRAL)))
        self.run_job(JobQueue.IMAGES, partial(_list_photos, drive.path), self._on_photos_listed)

    def _on_photos_listed(self, result: tuple[list[DrivePhoto], int]) -> None:
        self._photos, self._unsupported_count = result
        self._show_page(0)

    def _show_page(self, offset: int) -> None:
        self.context.jobs.cancel_jobs(self)
        thumbnails = {
            photo.path: DrivePhotoThumbnail(photo, partial(self._select_photo, photo.path))
            for photo in self._photos[offset : offset + PAGE_SIZE]
        }
        items: list[LayoutItem] = [build_grid(thumbnails.values(), COLUMN_COUNT)]
        if not thumbnails:
            text = tr("There are no photos on this drive.")
            items = [Callout(text, theme.NEUTRAL, size=theme.FONT_BODY)]
        if count := self._unsupported_count:
            text = tr("Images in a format that cannot be read, such as raw: {count}.", count=count)
            items.append(build_caption(text))
        self.set_body(ScrollColumn(*items))
        eject = partial(eject_drive, self, self._drive, self.drive_ejected.emit)
        self.set_actions(
            Button(tr("Eject"), eject, "unplug"),
            STRETCH,
            *build_pagination(offset, PAGE_SIZE, len(self._photos), self._show_page),
        )

        def mark_used_photos(paths: set[Path]) -> None:
            for path in paths:
                thumbnails[path].is_used = True
                thumbnails[path].update()

        task = partial(self.context.session.visits.find_used_photos, list(thumbnails))
        self.run_job(JobQueue.RECORDS, task, mark_used_photos)
        for path, thumbnail in thumbnails.items():
            self.run_job(JobQueue.IMAGES, partial(read_thumbnail, path), thumbnail.set_image)

    def _select_photo(self, path: Path) -> None:
        task = partial(_read_file, path)
        self.run_modal_job(tr("Opening the photo…"), task, self.photo_selected.emit)


def _list_photos(directory: Path) -> tuple[list[DrivePhoto], int]:
    """Return the photos under `directory`, newest first, and the count of unsupported images."""
    skipped_paths: list[Path] = []
    photos = [
        DrivePhoto(path, datetime.fromtimestamp(path.stat().st_mtime, UTC))
        for path in find_photos(directory, on_skipped=skipped_paths.append)
        if path.is_file()
    ]
    photos.sort(key=attrgetter("modified_at"), reverse=True)
    return photos, sum(path.suffix.lower() in UNSUPPORTED_SUFFIXES for path in skipped_paths)


def _read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_SIZE_MB * 1e6:
            raise KioskError(
                "examination.file_too_large",
                "The file size exceeds {max_size_mb} MB.",
                max_size_mb=MAX_FILE_SIZE_MB,
            )
        return path.read_bytes()
    except OSError as error:
        raise KioskError(
            "examination.unreadable_file",
            "Reading the photo failed with errno {errno}.",
            errno=error.errno,
        ) from error
