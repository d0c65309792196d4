"""Authenticated encryption. ChaCha20 is used because the Pi 4 has no AES instructions."""

import hmac
import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

KEY_BYTES = 32
NONCE_BYTES = 12
OVERHEAD_BYTES = NONCE_BYTES + 16
_HPKE_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.CHACHA20_POLY1305)

type MasterKeys = tuple[bytes, ...]
"""Every master key that a clinic has had, indexed by key generation. The last one is current."""


def derive_subkey(key: bytes, label: str) -> bytes:
    """Return HMAC-SHA256(key, label). Each `label` is part of the storage format."""
    return hmac.digest(key, label.encode(), "sha256")


def seal(key: bytes, plaintext: bytes, associated_data: str) -> bytes:
    """Return nonce + ciphertext + tag. `associated_data` binds the result to its name or id."""
    nonce = os.urandom(NONCE_BYTES)
    return nonce + ChaCha20Poly1305(key).encrypt(nonce, plaintext, associated_data.encode())


def unseal(key: bytes, sealed: bytes, associated_data: str) -> bytes | None:
    """Return the plaintext, or None if `key` is wrong or `sealed` is corrupt."""
    try:
        nonce, ciphertext = sealed[:NONCE_BYTES], memoryview(sealed)[NONCE_BYTES:]
        return ChaCha20Poly1305(key).decrypt(nonce, ciphertext, associated_data.encode())
    except (InvalidTag, ValueError):
        return None


def derive_public_key(secret_key: bytes) -> bytes:
    return _derive_private_key(secret_key).public_key().public_bytes_raw()


def seal_to_public_key(public_key: bytes, plaintext: bytes, associated_data: str) -> bytes:
    """Encrypt with HPKE (RFC 9180), for the holder of the secret key behind `public_key`."""
    recipient = X25519PublicKey.from_public_bytes(public_key)
    return _HPKE_SUITE.encrypt(plaintext, recipient, associated_data.encode())


def unseal_with_secret_key(secret_key: bytes, sealed: bytes, associated_data: str) -> bytes | None:
    """Reverse `seal_to_public_key`. Return None if `secret_key` is wrong or `sealed` is corrupt."""
    try:
        private_key = _derive_private_key(secret_key)
        return _HPKE_SUITE.decrypt(sealed, private_key, associated_data.encode())
    except (InvalidTag, ValueError):
        return None


def _derive_private_key(secret_key: bytes) -> X25519PrivateKey:
    return X25519PrivateKey.from_private_bytes(derive_subkey(secret_key, "private key"))
