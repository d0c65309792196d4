"""A fake DICOMweb archive on loopback. It stores nothing, so only the client is timed."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from benchmarks.synthetic_clinic import ACCOUNT_NAME, PASSWORD, get_store, open_clinic

PATIENTS_PER_PHOTO = 20
ARCHIVE_FEATURE = f"Send the archive a photo for every {PATIENTS_PER_PHOTO} patients"
SUCCESS_BODY = b'{"00081199": {"vr": "SQ", "Value": [{}]}}'
MARK_ARCHIVED_SQL = """UPDATE captures SET archived_to = :url
    WHERE rowid <= (SELECT max(rowid) FROM captures) - :unsent_count"""


@contextmanager
def open_fake_archive(clinic_directory: Path, patient_count: int) -> Iterator[str]:
    """Yield the URL, with all but the latest captures marked as sent. Raise unless those arrive."""
    expected_count, request_sizes = patient_count // PATIENTS_PER_PHOTO, []

    class StowHandler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request_sizes.append(len(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response_only(HTTPStatus.OK)
            self.end_headers()
            self.wfile.write(SUCCESS_BODY)

    with HTTPServer(("127.0.0.1", 0), StowHandler) as server:
        url = f"http://127.0.0.1:{server.server_port}/dicom-web"
        with (
            open_clinic(clinic_directory) as clinic,
            get_store(clinic.sign_in(ACCOUNT_NAME, PASSWORD)).write_transaction() as db,
        ):
            db.execute(MARK_ARCHIVED_SQL, {"url": url, "unsent_count": expected_count})
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield url
        finally:
            server.shutdown()
    if len(request_sizes) != expected_count:
        raise RuntimeError(
            f"The archive received {len(request_sizes)} photos, but expected {expected_count}."
        )
