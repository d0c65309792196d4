"""Previews, saves and prints referral letters and patient handouts."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import count
from pathlib import Path

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.destinations import is_approved, reject_system_disk
from dermakiosk.clinic.errors import PermissionDeniedError
from dermakiosk.clinic.print_settings import PrintSettings, load_print_settings
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.errors import ValidationError
from dermakiosk.errors import KioskError
from dermakiosk.exports.letter.selection import build_cases, select_enclosures
from dermakiosk.exports.letter.typesetting import DocumentContent, typeset_document
from dermakiosk.exports.printing.ipp_client import print_document
from dermakiosk.exports.staging import open_staging_directory
from dermakiosk.presentation.formatting import Translate
from dermakiosk.records.errors import translate_drive_errors
from dermakiosk.records.repositories.captures import list_blob_ids
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.settings import load_clinic_details
from dermakiosk.records.store import Db


class DocumentKind(StrEnum):
    """The value starts the file's name."""

    LETTER = "referral"
    HANDOUT = "handout"


@dataclass(frozen=True, kw_only=True)
class DocumentRequest:
    """`has_enclosures` adds pages with the visit's wide photos and thermal tests to a letter."""

    patient_id: str
    lesion_ids: tuple[str, ...]
    kind: DocumentKind = DocumentKind.LETTER
    recipient: str = ""
    has_enclosures: bool = False
    translate: Translate = str
    decimal_point: str = "."


@dataclass(frozen=True)
class LetterContext:
    chart: Chart
    clinic_details: ClinicDetails
    print_settings: PrintSettings


@dataclass(frozen=True)
class SavedDocument:
    """The counts are of the original photos, which go in a directory beside `path`."""

    path: Path
    photo_count: int
    corrupt_photo_count: int


class LetterService:
    """The content builders are imported on first use, because they load OpenCV."""

    def __init__(self, store: AuthorizedStore) -> None:
        self._store = store

    def load_context(self, patient_id: str) -> LetterContext:
        with self._store.read_transaction() as db:
            return _load_context(db, patient_id)

    def preview_document(self, request: DocumentRequest, dpi: float) -> list[bytes]:
        """Return a PNG of each page."""
        with self._store.read_transaction() as db:
            context = _load_context(db, request.patient_id)
            content = self._build_content(db, context, request)
        return typeset_document(content, context.print_settings.paper_size, dpi).png_pages

    def save_document(self, request: DocumentRequest, directory: Path) -> SavedDocument:
        """Write the PDF and a letter's original photos, all or none, under a name not yet used.

        A clinician needs a directory that an administrator approved.
        """
        from dermakiosk.exports.letter.original_photos import write_original_photos

        store = self._store
        with store.read_transaction() as db:
            self._validate_directory(db, directory)
            context = _load_context(db, request.patient_id)
            content = self._build_content(db, context, request)
        pdf = typeset_document(content, context.print_settings.paper_size).pdf
        stem = f"{request.kind}-{store.now():%Y-%m-%d}-{request.patient_id[:8]}"
        with translate_drive_errors():
            photos_name, pdf_name = names = _find_unused_names(directory, stem)
        self._log_export(request, str(directory / pdf_name))
        is_letter = request.kind is DocumentKind.LETTER
        cases = build_cases(context.chart, request.lesion_ids if is_letter else ())
        with (
            store.read_transaction() as db,
            translate_drive_errors(),
            open_staging_directory(directory, names) as staging_directory,
        ):
            (staging_directory / pdf_name).write_bytes(pdf)
            read_file = partial(self._read_file, db)
            photo_counts = write_original_photos(
                context.chart, cases, read_file, staging_directory / photos_name
            )
        return SavedDocument(directory / pdf_name, *photo_counts)

    def print_document(self, request: DocumentRequest) -> None:
        with self._store.read_transaction() as db:
            context = _load_context(db, request.patient_id)
            if not (printer := context.print_settings.printer):
                raise KioskError("printer.not_set", "An administrator has not set a printer.")
            content = self._build_content(db, context, request)
        self._log_export(request, f"the printer {printer.url}")
        print_document(printer, content, context.print_settings.paper_size)

    def _build_content(
        self, db: Db, context: LetterContext, request: DocumentRequest
    ) -> DocumentContent:
        from dermakiosk.exports.letter.handout_content import build_handout_content
        from dermakiosk.exports.letter.letter_content import LetterBuilder

        chart, today = context.chart, self._store.now().date()
        cases = build_cases(chart, request.lesion_ids)
        is_letter = request.kind is DocumentKind.LETTER
        if not (cases or (is_letter and request.has_enclosures and select_enclosures(chart, ()))):
            raise ValidationError(
                "letter.no_lesion", "lesion_ids names no examined lesion.", field="lesion_ids"
            )
        if not is_letter:
            return build_handout_content(
                chart, cases, context.clinic_details, today, request.translate
            )
        return LetterBuilder(
            chart=chart,
            cases=cases,
            clinic_details=context.clinic_details,
            recipient=request.recipient,
            author=self._store.account.name,
            today=today,
            has_enclosures=request.has_enclosures,
            read_file=partial(self._read_file, db),
            tr=request.translate,
            decimal_point=request.decimal_point,
        ).build_content()

    def _read_file(self, db: Db, capture_id: str, name: str) -> bytes:
        return b"".join(map(self._store.store.blobs.read, list_blob_ids(db, capture_id, name)))

    def _validate_directory(self, db: Db, directory: Path) -> None:
        store = self._store
        with translate_drive_errors():
            reject_system_disk(store.context, directory, has_names=True)
            is_administrator = store.has_permission(Permission.ADMINISTER)
            if not is_administrator and not is_approved(store.context, db, directory):
                raise PermissionDeniedError(
                    "destination.not_approved",
                    "An administrator has not approved {directory} for letters.",
                    directory=str(directory),
                )

    def _log_export(self, request: DocumentRequest, destination: str) -> None:
        """Called before the document leaves, so that none goes unrecorded."""
        detail = f"{request.kind.name.lower()} to {destination}"
        with self._store.audit_transaction() as db:
            self._store.log_action(db, AuditAction.EXPORTED, request.patient_id, detail)


def _load_context(db: Db, patient_id: str) -> LetterContext:
    return LetterContext(
        load_chart(db, patient_id), load_clinic_details(db), load_print_settings(db)
    )


def _find_unused_names(directory: Path, stem: str) -> tuple[str, str]:
    """Return the names of a photo directory and a PDF that do not exist yet."""
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    candidates = ((f"{candidate}-photos", f"{candidate}.pdf") for candidate in stems)
    return next(
        names for names in candidates if not any((directory / name).exists() for name in names)
    )
