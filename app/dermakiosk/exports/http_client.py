"""One HTTP POST, without redirects or proxies.

The image archive and the printer are the product's only network peers, and both use this module.
"""

import hashlib
import ssl
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import lru_cache
from http.client import HTTPConnection, HTTPSConnection
from ipaddress import ip_address
from urllib.parse import SplitResult, quote, urlsplit

TIMEOUT_S = 30
MAX_RESPONSE_BYTES = 1_000_000


@dataclass(frozen=True)
class HttpResponse:
    """`fingerprint` is the SHA-256 of the server's certificate, or None without TLS."""

    status: int
    body: bytes
    fingerprint: str | None


class FingerprintMismatchError(Exception):
    """The server's certificate is not the pinned one. Nothing was sent."""


def parse_url(url: str, schemes: tuple[str, ...]) -> SplitResult:
    """Raise ValueError unless `url` has one of `schemes`, a valid host, and no credentials."""
    parts = urlsplit(url)
    if parts.scheme not in schemes or not parts.hostname or parts.username or parts.query:
        raise ValueError("Expected SCHEME://HOST[:PORT]/PATH")
    if parts.port == 0 or not parts.hostname.isprintable() or " " in parts.hostname:
        raise ValueError("Invalid host or port")
    parts.hostname.encode("idna")  # Rejects hosts such as "a..b", as connecting would.
    return parts


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


@lru_cache(maxsize=2)
def create_tls_context(certificate: str) -> ssl.SSLContext:
    """Trust the PEM `certificate`, or the system's authorities if it is empty.

    Cached, because loading the system's authorities takes longer than sending a photo.
    """
    # `cadata` must be ASCII, but a PEM file may have non-ASCII comments.
    pem = certificate.encode("ascii", "replace").decode()
    context = ssl.create_default_context(cadata=pem or None)
    if certificate:
        # Strict mode rejects an authority without a keyUsage extension, as `openssl req` makes.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def post_request(
    url: SplitResult,
    headers: Mapping[str, str],
    body: bytes,
    tls_context: ssl.SSLContext | None,
    default_port: int | None = None,
    pinned_fingerprint: str | None = None,
) -> HttpResponse:
    """Use TLS if there is a `tls_context`. Raise OSError or HTTPException on transport errors."""
    host = url.hostname or ""
    port = url.port or default_port or (443 if tls_context else 80)
    connection = (
        HTTPSConnection(host, port, timeout=TIMEOUT_S, context=tls_context)
        if tls_context
        else HTTPConnection(host, port, timeout=TIMEOUT_S)
    )
    with closing(connection):
        connection.connect()
        fingerprint = None
        if isinstance(connection.sock, ssl.SSLSocket):
            certificate = connection.sock.getpeercert(binary_form=True) or b""
            fingerprint = hashlib.sha256(certificate).hexdigest()
        if pinned_fingerprint and fingerprint != pinned_fingerprint:
            raise FingerprintMismatchError
        # A server may answer, with 401 or 413, and close without reading the whole upload.
        with suppress(BrokenPipeError, ConnectionResetError, ssl.SSLEOFError):
            connection.request("POST", quote(url.path or "/", "/%:@,;=+"), body, headers)
        response = connection.getresponse()
        return HttpResponse(response.status, response.read(MAX_RESPONSE_BYTES), fingerprint)
