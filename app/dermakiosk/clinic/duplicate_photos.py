"""Finds which patients already have a photo."""

from contextlib import suppress

from dermakiosk.domain.capture import PHOTO_FILE_NAME
from dermakiosk.domain.patient import Patient
from dermakiosk.records.errors import CorruptDataError
from dermakiosk.records.repositories import photo_hashes
from dermakiosk.records.repositories.captures import list_blob_ids
from dermakiosk.records.store import Store


def find_photo_owners(store: Store, photo: bytes) -> list[Patient]:
    """Return the patients who have a photo with these bytes. Call outside any transaction."""
    _hash_photos_of_size(store, len(photo))
    with store.read_transaction() as db:
        return photo_hashes.list_photo_owners(db, photo)


def _hash_photos_of_size(store: Store, size_bytes: int) -> None:
    """Format 1 stored no hashes, and migrating would have had to decrypt every photo."""
    hashes = {}
    with store.read_transaction() as db:
        for capture_id in photo_hashes.list_unhashed_capture_ids(db, size_bytes):
            blob_ids = list_blob_ids(db, capture_id, PHOTO_FILE_NAME)
            with suppress(CorruptDataError):  # Verification reports it; it must not block a save.
                photo = b"".join(map(store.blobs.read, blob_ids))
                hashes[capture_id] = photo_hashes.compute_photo_hash(photo)
    if hashes:
        with store.write_transaction() as db:
            for capture_id, photo_hash in hashes.items():
                photo_hashes.set_photo_hash(db, capture_id, photo_hash)
