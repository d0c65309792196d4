"""Encodes IPP requests and decodes IPP responses (RFC 8010, section 3)."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

_VERSION = b"\x02\x00"
_OPERATION_GROUP, _JOB_GROUP, _END_OF_ATTRIBUTES = b"\x01", b"\x02", b"\x03"
_MIN_VALUE_TAG = 0x10


class Operation(IntEnum):
    PRINT_JOB = 0x0002
    GET_PRINTER_ATTRIBUTES = 0x000B


class ValueTag(IntEnum):
    NAME = 0x42
    KEYWORD = 0x44
    URI = 0x45
    CHARSET = 0x47
    NATURAL_LANGUAGE = 0x48
    MIME_MEDIA_TYPE = 0x49


type Attributes = Mapping[str, tuple[ValueTag, *tuple[str, ...]]]
"""Maps an attribute's name to its tag and its values."""


@dataclass(frozen=True)
class IppResponse:
    """`attributes` has the undecoded values of all groups."""

    status_code: int
    attributes: dict[str, list[bytes]]


def encode_request(
    operation: Operation, operation_attributes: Attributes, job_attributes: Attributes | None = None
) -> bytes:
    """Return the request up to its document data."""
    required_attributes: Attributes = {
        "attributes-charset": (ValueTag.CHARSET, "utf-8"),
        "attributes-natural-language": (ValueTag.NATURAL_LANGUAGE, "en"),
    }
    request = _VERSION + struct.pack(">HI", operation, 1)
    request += _OPERATION_GROUP + _encode_group({**required_attributes, **operation_attributes})
    if job_attributes:
        request += _JOB_GROUP + _encode_group(job_attributes)
    return request + _END_OF_ATTRIBUTES


def decode_response(body: bytes) -> IppResponse:
    """Raise ValueError if `body` is not a complete IPP response."""
    attributes: dict[str, list[bytes]] = {}
    name, offset = b"", 8
    if body[:1] not in (b"\x01", b"\x02"):
        raise ValueError("Unknown IPP version")
    while (tag := body[offset : offset + 1]) != _END_OF_ATTRIBUTES:
        if not tag:
            raise ValueError("Truncated IPP response")
        offset += 1
        if tag[0] >= _MIN_VALUE_TAG:
            new_name, offset = _decode_field(body, offset)
            value, offset = _decode_field(body, offset)
            name = new_name or name  # An empty name marks an additional value.
            attributes.setdefault(name.decode(), []).append(value)
    return IppResponse(int.from_bytes(body[2:4]), attributes)


def _encode_group(attributes: Attributes) -> bytes:
    return b"".join(
        bytes([tag]) + _encode_field("" if index else name) + _encode_field(value)
        for name, (tag, *values) in attributes.items()
        for index, value in enumerate(values)
    )


def _encode_field(text: str) -> bytes:
    return len(content := text.encode()).to_bytes(2) + content


def _decode_field(body: bytes, offset: int) -> tuple[bytes, int]:
    """Return a length-prefixed field, and the offset after it."""
    end = offset + 2 + int.from_bytes(body[offset : offset + 2])
    return body[offset + 2 : end], end
