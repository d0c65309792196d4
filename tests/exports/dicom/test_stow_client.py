import json
import socket

import pytest
from tests.support.mock_http import STORED_RESPONSE, create_server_tls, serve_responses

from dermakiosk.exports.dicom.stow_client import (
    ArchiveConfig,
    ArchiveError,
    InstanceRejectedError,
    StowClient,
    read_certificate,
    validate_archive_config,
)


def store_instance(*arguments, content=b"dicom", **options):
    StowClient(ArchiveConfig(*arguments, **options)).store_instance(content)


def create_conflict_response(failure_reason):
    failure = {"00081197": {"vr": "US", "Value": [failure_reason]}}
    return 409, json.dumps({"00081198": {"vr": "SQ", "Value": [failure]}}).encode()


def create_token_response(token):
    return 200, json.dumps({"access_token": token, "token_type": "Bearer"}).encode()


@pytest.mark.parametrize(
    "response", [(200, b"<html>Welcome</html>"), (302, b""), (401, b""), (500, b"")]
)
def test_unconfirmed_upload_is_an_error(response):
    with serve_responses(response) as server, pytest.raises(ArchiveError):
        store_instance(server.url)


def test_only_a_duplicate_conflict_counts_as_stored():
    with serve_responses(*map(create_conflict_response, (45070, 43264))) as server:
        store_instance(server.url)
        with pytest.raises(InstanceRejectedError):
            store_instance(server.url)


@pytest.mark.parametrize(
    ("status", "message_id"),
    [(401, "archive.invalid_credentials"), (413, "archive.instance_rejected")],
)
def test_response_before_end_of_upload_is_read(status, message_id):
    with (
        serve_responses((status, b""), reads_body=False) as server,
        pytest.raises(ArchiveError) as error,
    ):
        store_instance(server.url, content=bytes(30_000_000))
    assert error.value.message_id == message_id


def test_bearer_token_is_reused_until_rejected():
    with (
        serve_responses(*map(create_token_response, ("first", "second"))) as token_server,
        serve_responses(STORED_RESPONSE, STORED_RESPONSE, (401, b""), STORED_RESPONSE) as server,
    ):
        client = StowClient(
            ArchiveConfig(server.url, "a", "b", token_url=token_server.url, scope="dicom write")
        )
        for _ in range(3):
            client.store_instance(b"dicom")
    expected = ["Bearer first"] * 3 + ["Bearer second"]
    assert [headers["Authorization"] for headers in server.headers] == expected
    assert token_server.headers[0]["Authorization"] == "Basic YTpi"
    assert token_server.bodies[0] == b"grant_type=client_credentials&scope=dicom+write"


@pytest.mark.parametrize("response", [(400, b'{"error": "x"}'), create_token_response("a\r\nb")])
def test_invalid_token_response_is_an_error(response):
    with serve_responses(response) as server, pytest.raises(ArchiveError, match="no access token"):
        store_instance(server.url, "a", "b", token_url=server.url)


def test_url_path_can_have_spaces_and_accents():
    with serve_responses(STORED_RESPONSE) as server:
        store_instance(f"{server.url}/clínica sul")
    assert len(server.bodies) == 1


def test_tls_requires_a_trusted_authority(tmp_path):
    tls_context, authority = create_server_tls(tmp_path)
    (path := tmp_path / "authority.pem").write_text(f"\ufeff# Clínica\n{authority}")
    with serve_responses(STORED_RESPONSE, tls_context=tls_context) as server:
        with pytest.raises(ArchiveError, match="not trusted: unable to get local issuer"):
            store_instance(server.url)
        store_instance(server.url, "a", "b", read_certificate(path))
    assert [headers["Authorization"] for headers in server.headers] == ["Basic YTpi"]


@pytest.mark.parametrize("content", [b"", b"text", b"\x30\x82\xff"])
def test_file_that_is_not_pem_is_rejected(tmp_path, content):
    (path := tmp_path / "authority.crt").write_bytes(content)
    with pytest.raises(ArchiveError, match="PEM"):
        read_certificate(path)


@pytest.mark.parametrize(
    "url",
    [
        "http://archive.invalid/x",
        "http://localhost.invalid",
        "https://a:b@archive.invalid",
        "https://a..invalid",
        "https://archive.invalid:x",
        "x",
    ],
)
def test_unsafe_url_is_rejected_without_connecting(url, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", None)
    monkeypatch.setattr(socket, "socket", None)
    with pytest.raises(ArchiveError, match="https://"):
        validate_archive_config(ArchiveConfig(url))
    with pytest.raises(ArchiveError, match="https://"):
        validate_archive_config(ArchiveConfig("https://archive.invalid", "a", token_url=url))
