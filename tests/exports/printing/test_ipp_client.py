import ctypes
import io
import socket
import struct
import subprocess
from dataclasses import replace

import pytest
from PIL import Image
from tests.support.ipp_printer import run_printer
from tests.support.mock_http import serve_responses

from dermakiosk.exports.letter.typesetting import DocumentContent, PaperSize, typeset_document
from dermakiosk.exports.printing.ipp_client import PrinterError, print_document, probe_printer

TEXT_KEYS = ("title", "footer", "patient_name", "date", "warning_heading", "advice")
CONTENT = DocumentContent(
    "handout.typ",
    dict.fromkeys(TEXT_KEYS, "Zoë") | {"decisions": [], "warning_signs": [], "clinic": ""},
)


def decode_raster_with_libcups(path):
    """Return the first page's resolution and image."""
    libcups = ctypes.CDLL("libcups.so.2")
    libcups.cupsRasterOpen.restype = ctypes.c_void_p
    with path.open("rb") as file:
        raster = ctypes.c_void_p(libcups.cupsRasterOpen(file.fileno(), 0))
        header = ctypes.create_string_buffer(1796)
        assert libcups.cupsRasterReadHeader2(raster, header)
        width, height = struct.unpack_from("2I", header, 372)
        pixels = ctypes.create_string_buffer(3 * width * height)
        assert libcups.cupsRasterReadPixels(raster, pixels, len(pixels)) == len(pixels)
        libcups.cupsRasterClose(raster)
    return struct.unpack_from("I", header, 276)[0], Image.frombytes("RGB", (width, height), pixels)


def test_pdf_is_printed_over_tls_with_pinned_certificate(tmp_path):
    with run_printer(tmp_path) as printer:
        config = probe_printer(f"localhost:{printer.port}")
        assert config.url == printer.get_url("ipps")
        with pytest.raises(PrinterError, match="has changed"):
            print_document(replace(config, fingerprint="0" * 64), CONTENT, PaperSize.A4)
        assert printer.list_jobs() == []
        print_document(config, CONTENT, PaperSize.LETTER)
    (job,) = printer.list_jobs()
    assert "Zoë" in subprocess.check_output(["pdftotext", job, "-"], text=True)
    assert "(letter)" in subprocess.check_output(["pdfinfo", job], text=True)


def test_printer_without_pdf_gets_the_same_page_as_raster(tmp_path):
    with run_printer(tmp_path, "image/pwg-raster") as printer:
        print_document(probe_printer(printer.get_url()), CONTENT, PaperSize.A4)
    (job,) = printer.list_jobs()
    dpi, image = decode_raster_with_libcups(job)
    (expected_png,) = typeset_document(CONTENT, PaperSize.A4, dpi).png_pages
    assert dpi == 300
    assert image.tobytes() == Image.open(io.BytesIO(expected_png)).convert("RGB").tobytes()


def test_unusable_printer_is_rejected_at_setup(tmp_path):
    with run_printer(tmp_path, "image/jpeg") as printer:
        with pytest.raises(PrinterError, match="neither"):
            probe_printer(printer.get_url())
        with pytest.raises(PrinterError, match="URL"):
            probe_printer(f"{printer.get_url()}x")


def test_unreachable_printer_is_an_error():
    with socket.socket() as non_listening_socket:
        non_listening_socket.bind(("127.0.0.1", 0))
        with pytest.raises(PrinterError, match="cannot be reached"):
            probe_printer(f"ipp://127.0.0.1:{non_listening_socket.getsockname()[1]}")


@pytest.mark.parametrize(
    ("response", "message_id"),
    [
        ((200, b"<html>\x03</html>"), "printer.invalid_response"),
        ((200, b"\x02\x00\x00\x00\x00\x00\x00\x01\x01\x47\x00"), "printer.invalid_response"),
        ((401, b""), "printer.invalid_response"),
        ((200, b"\x02\x00\x05\x07\x00\x00\x00\x01\x03"), "printer.busy"),
        ((200, b"\x02\x00\x04\x01\x00\x00\x00\x01\x03"), "printer.rejected"),
    ],
)
def test_unsuccessful_response_is_an_error(response, message_id):
    with serve_responses(response) as server, pytest.raises(PrinterError) as error:
        probe_printer(server.url.replace("http", "ipp"))
    assert error.value.message_id == message_id


@pytest.mark.parametrize("url", ["ipp://printer.invalid", "http://printer.invalid", "a b", "://"])
def test_unsafe_url_is_rejected_without_connecting(url, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", None)
    monkeypatch.setattr(socket, "socket", None)
    with pytest.raises(PrinterError, match="ipps://"):
        probe_printer(url)
