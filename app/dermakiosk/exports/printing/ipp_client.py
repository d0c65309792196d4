"""Sends a document to an IPP printer (RFC 8011) as PDF, or as raster if it cannot read PDF."""

import ssl
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from urllib.parse import SplitResult

from dermakiosk.errors import KioskError
from dermakiosk.exports.http_client import (
    FingerprintMismatchError,
    is_loopback,
    parse_url,
    post_request,
)
from dermakiosk.exports.letter.typesetting import DocumentContent, PaperSize, typeset_document
from dermakiosk.exports.printing.ipp_messages import (
    Attributes,
    IppResponse,
    Operation,
    ValueTag,
    decode_response,
    encode_request,
)

DEFAULT_PORT = 631
DEFAULT_PATH = "/ipp/print"
MIN_RASTER_DPI = 300
_PDF, _PWG_RASTER = "application/pdf", "image/pwg-raster"
_MEDIA_NAMES = {PaperSize.A4: "iso_a4_210x297mm", PaperSize.LETTER: "na_letter_8.5x11in"}
_FORMATS = "document-format-supported"
_RASTER_RESOLUTIONS = "pwg-raster-document-resolution-supported"
_RASTER_TYPES = "pwg-raster-document-type-supported"
_MAX_SUCCESS_STATUS_CODE = 0x00FF
_BUSY_STATUS_CODE = 0x0507


class PrinterError(KioskError):
    """The printer is unreachable or rejected the job, or its URL is wrong."""


@dataclass(frozen=True)
class PrinterConfig:
    """The field names are stored. `fingerprint` is the SHA-256 of an ipps:// printer's certificate.

    Printers have self-signed certificates, so the one presented at setup is pinned.
    """

    url: str
    fingerprint: str | None = None


def probe_printer(url: str) -> PrinterConfig:
    """Check that `url` is a printer with a supported format, and pin its certificate."""
    url = _parse_printer_url(url).geturl()
    capabilities, fingerprint = _fetch_capabilities(PrinterConfig(url))
    _select_format(capabilities)
    return PrinterConfig(url, fingerprint)


def print_document(config: PrinterConfig, content: DocumentContent, paper_size: PaperSize) -> None:
    """Return once the printer has accepted the job. The job's name does not identify a patient."""
    capabilities, _ = _fetch_capabilities(config)
    document_format, media = _select_format(capabilities), _MEDIA_NAMES[paper_size]
    if document_format == _PDF:
        document = typeset_document(content, paper_size).pdf
    else:
        from dermakiosk.exports.printing.pwg_raster import encode_pwg_raster  # Imports Pillow.

        dpi = _select_raster_dpi(capabilities)
        pages = typeset_document(content, paper_size, dpi).png_pages
        is_color = b"srgb_8" in capabilities.attributes.get(_RASTER_TYPES, [])
        document = encode_pwg_raster(pages, dpi, is_color, media)
    attributes: Attributes = {
        "printer-uri": (ValueTag.URI, config.url),
        "requesting-user-name": (ValueTag.NAME, "dermakiosk"),
        "job-name": (ValueTag.NAME, "DermaKiosk"),
        "document-format": (ValueTag.MIME_MEDIA_TYPE, document_format),
    }
    job_attributes: Attributes = {}
    if media.encode() in capabilities.attributes.get("media-supported", []):
        job_attributes = {"media": (ValueTag.KEYWORD, media)}
    _send_request(
        config, encode_request(Operation.PRINT_JOB, attributes, job_attributes) + document
    )


def _fetch_capabilities(config: PrinterConfig) -> tuple[IppResponse, str | None]:
    names = (_FORMATS, _RASTER_RESOLUTIONS, _RASTER_TYPES, "media-supported")
    attributes: Attributes = {
        "printer-uri": (ValueTag.URI, config.url),
        "requested-attributes": (ValueTag.KEYWORD, *names),
    }
    return _send_request(config, encode_request(Operation.GET_PRINTER_ATTRIBUTES, attributes))


def _select_format(capabilities: IppResponse) -> str:
    for document_format in (_PDF, _PWG_RASTER):
        if document_format.encode() in capabilities.attributes.get(_FORMATS, []):
            return document_format
    raise PrinterError(
        "printer.unsupported_format",
        "The printer accepts neither application/pdf nor image/pwg-raster. Use another printer.",
    )


def _select_raster_dpi(capabilities: IppResponse) -> int:
    """Return the lowest square resolution of at least `MIN_RASTER_DPI`, or else the highest."""
    resolutions = [
        int.from_bytes(value[:4])
        for value in capabilities.attributes.get(_RASTER_RESOLUTIONS, [])
        if value[:4] == value[4:8]
    ]
    highest_dpi = max(resolutions, default=MIN_RASTER_DPI)
    return min((dpi for dpi in resolutions if dpi >= MIN_RASTER_DPI), default=highest_dpi)


def _send_request(config: PrinterConfig, request: bytes) -> tuple[IppResponse, str | None]:
    """Return the successful response, and the fingerprint of the printer's certificate."""
    url, tls_context = _parse_printer_url(config.url), None
    if url.scheme == "ipps":
        # The pinned fingerprint replaces the verification of the chain and the host name.
        tls_context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls_context.check_hostname, tls_context.verify_mode = False, ssl.CERT_NONE
    headers = {"Content-Type": "application/ipp"}
    try:
        response = post_request(
            url, headers, request, tls_context, DEFAULT_PORT, config.fingerprint
        )
    except FingerprintMismatchError as error:
        raise PrinterError(
            "printer.certificate_changed",
            "The certificate of {url} has changed, so nothing was sent. Set the printer again.",
            url=config.url,
        ) from error
    except (OSError, HTTPException) as error:
        raise PrinterError(
            "printer.unreachable", "The printer {url} cannot be reached.", url=config.url
        ) from error
    try:
        ipp_response = decode_response(response.body if response.status == HTTPStatus.OK else b"")
    except ValueError as error:
        raise PrinterError(
            "printer.invalid_response",
            "{url} gave no IPP response (HTTP {status}). Check the URL.",
            url=config.url,
            status=response.status,
        ) from error
    if ipp_response.status_code == _BUSY_STATUS_CODE:
        raise PrinterError("printer.busy", "The printer is busy. Try again.")
    if ipp_response.status_code > _MAX_SUCCESS_STATUS_CODE:
        raise PrinterError(
            "printer.rejected",
            "The printer rejected the request (IPP status {status}). Check it and its URL.",
            status=f"0x{ipp_response.status_code:04x}",
        )
    return ipp_response, response.fingerprint


def _parse_printer_url(url: str) -> SplitResult:
    """A bare host stands for ipps://HOST/ipp/print."""
    try:
        parts = parse_url(url if "://" in url else f"ipps://{url}", ("ipp", "ipps"))
    except ValueError as error:
        raise PrinterError(
            "printer.invalid_url", "The printer's URL must have the form ipps://HOST/ipp/print."
        ) from error
    if parts.scheme == "ipp" and not is_loopback(parts.hostname):
        raise PrinterError(
            "printer.insecure_url",
            "ipp:// would send letters to {host} unencrypted. Use ipps:// instead.",
            host=parts.hostname,
        )
    return parts if parts.path.strip("/") else parts._replace(path=DEFAULT_PATH)
