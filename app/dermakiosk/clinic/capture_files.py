"""Writes a capture's files to the blob store before the transaction that refers to them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from dermakiosk.domain.capture import ChunkedFile
from dermakiosk.records.errors import StorageError
from dermakiosk.records.store import Store


@contextmanager
def stage_files(
    store: Store, contents: Mapping[str, bytes | ChunkedFile]
) -> Iterator[dict[str, ChunkedFile]]:
    """Yield `contents` with each `bytes` value written as a pending blob.

    On exit, blobs that have a row are kept and the others are deleted. If the block fails, the
    caller's own chunked files stay pending, so that the save can be retried.
    """
    files: dict[str, ChunkedFile] = {}
    blob_ids: list[str] = []
    try:
        for name, content in contents.items():
            if isinstance(content, bytes):
                attachment = store.create_attachment()
                attachment.write(content)
                blob_ids += attachment.chunk_sizes
                files[name] = attachment
            else:
                files[name] = content
        yield files
        blob_ids = [blob_id for file in files.values() for blob_id in file.chunk_sizes]
    except StorageError:
        blob_ids = []  # A commit whose sync failed may still be durable. The next start decides.
        raise
    finally:
        store.resolve_pending(blob_ids)
