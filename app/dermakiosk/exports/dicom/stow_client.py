"""Sends DICOM files to an image archive with DICOMweb's STOW-RS (DICOM PS3.18, section 10.5)."""

import base64
import json
import ssl
from dataclasses import KW_ONLY, dataclass, field
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.parse import SplitResult, quote_plus, urlencode
from uuid import uuid4

from dermakiosk.errors import KioskError
from dermakiosk.exports.http_client import (
    HttpResponse,
    create_tls_context,
    is_loopback,
    parse_url,
    post_request,
)

MAX_CERTIFICATE_BYTES = 1_000_000
MAX_ISSUER_LENGTH = 64
_REFERENCED_SOP_SEQUENCE = "00081199"
_FAILED_SOP_SEQUENCE = "00081198"
_FAILURE_REASON = "00081197"
# The failure reason with which Azure's DICOM service answers an instance that it already has.
_INSTANCE_ALREADY_EXISTS = 45070
_INSTANCE_REJECTED_STATUSES = (400, 409, 413, 415)
_AUTHORIZATION_FAILED_STATUSES = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)


class ArchiveError(KioskError):
    """The archive is unreachable, or its configuration is wrong."""


class InstanceRejectedError(ArchiveError):
    """The archive rejected this file, but may accept others."""


@dataclass(frozen=True)
class ArchiveConfig:
    """`url` is the DICOMweb root, and `certificate` the PEM text of a private authority.

    With a `token_url`, `user` and `password` are OAuth 2 client credentials; otherwise they are
    sent with Basic authentication. `issuer` is the IssuerOfPatientID of the record numbers.
    """

    url: str
    user: str = ""
    password: str = field(default="", repr=False)
    certificate: str = ""
    _: KW_ONLY
    token_url: str = ""
    scope: str = ""
    issuer: str = ""

    @property
    def normalized_url(self) -> str:
        return self.url.rstrip("/")


def read_certificate(path: Path) -> str:
    """Return the text of a PEM file."""
    with path.open("rb") as file:
        content = file.read(MAX_CERTIFICATE_BYTES)
    try:
        certificate = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _create_certificate_error() from error
    if not certificate:
        raise _create_certificate_error()
    _load_tls_context(certificate)
    return certificate


def validate_archive_config(config: ArchiveConfig) -> None:
    """Raise ArchiveError if `config` is invalid. This opens no connection."""
    _parse_endpoint(config.url)
    if config.token_url:
        _parse_endpoint(config.token_url)
        if not config.user:
            raise ArchiveError(
                "archive.missing_client_id", "A token URL needs a client id as the login."
            )
    if config.certificate:
        _load_tls_context(config.certificate)
    issuer = config.issuer
    if len(issuer) > MAX_ISSUER_LENGTH or "\\" in issuer or not issuer.isprintable():
        raise ArchiveError(
            "archive.invalid_issuer",
            "The issuer must have at most {max_length} characters, and no backslash.",
            max_length=MAX_ISSUER_LENGTH,
        )


class StowClient:
    """Reuses a bearer token until the archive rejects it."""

    def __init__(self, config: ArchiveConfig) -> None:
        self._config = config
        self._access_token: str | None = None

    def store_instance(self, dicom_file: bytes) -> None:
        """Return only if the archive confirms that it has the file."""
        has_cached_token = self._access_token is not None
        response = self._post_instance(dicom_file)
        if response.status == HTTPStatus.UNAUTHORIZED and has_cached_token:
            self._access_token = None
            response = self._post_instance(dicom_file)
        if _is_stored(response):
            return
        if response.status in _AUTHORIZATION_FAILED_STATUSES:
            raise _create_credentials_error(response.status)
        if response.status in _INSTANCE_REJECTED_STATUSES:
            raise InstanceRejectedError(
                "archive.instance_rejected",
                "The archive rejected a photo (HTTP {status}). Ask its administrator.",
                status=response.status,
            )
        raise ArchiveError(
            "archive.not_stored",
            "The archive stored nothing (HTTP {status}). Check its URL.",
            status=response.status,
        )

    def _post_instance(self, dicom_file: bytes) -> HttpResponse:
        config, boundary = self._config, uuid4().hex
        headers = {
            "Content-Type": f'multipart/related; type="application/dicom"; boundary={boundary}',
            "Accept": "application/dicom+json",
        }
        if config.token_url:
            self._access_token = self._access_token or self._fetch_access_token()
            headers["Authorization"] = f"Bearer {self._access_token}"
        elif config.user:
            headers["Authorization"] = _format_basic_credentials(config.user, config.password)
        part_header = f"--{boundary}\r\nContent-Type: application/dicom\r\n\r\n"
        body = part_header.encode() + dicom_file + f"\r\n--{boundary}--\r\n".encode()
        return self._post(
            f"{config.normalized_url.removesuffix('/studies')}/studies", headers, body
        )

    def _fetch_access_token(self) -> str:
        """The client credentials grant of RFC 6749, section 4.4."""
        config = self._config
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Authorization": _format_basic_credentials(
                quote_plus(config.user), quote_plus(config.password)
            ),
        }
        form = {"grant_type": "client_credentials"}
        if config.scope:
            form["scope"] = config.scope
        response = self._post(config.token_url, headers, urlencode(form).encode())
        if response.status in _AUTHORIZATION_FAILED_STATUSES:
            raise _create_credentials_error(response.status)
        try:
            token = json.loads(response.body)["access_token"]
        except (ValueError, KeyError, TypeError):
            token = None
        if not (isinstance(token, str) and token.isascii() and token.isprintable() and token):
            raise ArchiveError(
                "archive.no_token",
                "The token URL returned no access token (HTTP {status}). "
                "Check it, the scope and the client credentials.",
                status=response.status,
            )
        return token

    def _post(self, url: str, headers: dict[str, str], body: bytes) -> HttpResponse:
        endpoint = _parse_endpoint(url)
        is_tls = endpoint.scheme == "https"
        tls_context = _load_tls_context(self._config.certificate) if is_tls else None
        try:
            return post_request(endpoint, headers, body, tls_context)
        except ssl.SSLCertVerificationError as error:
            raise ArchiveError(
                "archive.untrusted_certificate",
                "The archive's certificate is not trusted: {reason}. Check the system's date, "
                "the URL and the certificate.",
                reason=error.verify_message.rstrip("."),
            ) from error
        except (OSError, HTTPException) as error:
            raise ArchiveError(
                "archive.unreachable", "The archive cannot be reached. Photos stay queued."
            ) from error


def _is_stored(response: HttpResponse) -> bool:
    """The body decides, because a web page at a mistyped URL also answers 200."""
    try:
        dataset = json.loads(response.body)
        if response.status == HTTPStatus.CONFLICT:
            (failure,) = dataset[_FAILED_SOP_SEQUENCE]["Value"]
            return bool(failure[_FAILURE_REASON]["Value"] == [_INSTANCE_ALREADY_EXISTS])
        is_success = response.status in (HTTPStatus.OK, HTTPStatus.ACCEPTED)
        return is_success and bool(dataset[_REFERENCED_SOP_SEQUENCE]["Value"])
    except (ValueError, KeyError, TypeError):
        return False


def _parse_endpoint(url: str) -> SplitResult:
    try:
        endpoint = parse_url(url, ("http", "https"))
    except ValueError as error:
        raise ArchiveError(
            "archive.invalid_url",
            "The URL must have the form https://HOST/PATH, without a password or a query.",
        ) from error
    if endpoint.scheme == "http" and not is_loopback(endpoint.hostname):
        raise ArchiveError(
            "archive.insecure_url",
            "The host {host} is not this computer, so its URL must start with https://.",
            host=endpoint.hostname,
        )
    return endpoint


def _load_tls_context(certificate: str) -> ssl.SSLContext:
    try:
        return create_tls_context(certificate)
    except (ssl.SSLError, ValueError) as error:
        raise _create_certificate_error() from error


def _format_basic_credentials(user: str, password: str) -> str:
    return f"Basic {base64.b64encode(f'{user}:{password}'.encode()).decode()}"


def _create_certificate_error() -> ArchiveError:
    return ArchiveError(
        "archive.invalid_certificate", "The certificate is not in PEM format. Use a .pem file."
    )


def _create_credentials_error(status: int) -> ArchiveError:
    return ArchiveError(
        "archive.invalid_credentials",
        "The archive rejected the login or password (HTTP {status}). Check them.",
        status=status,
    )
