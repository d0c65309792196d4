"""A scripted HTTP server on loopback, and certificates for it."""

import json
import ssl
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

STORED_RESPONSE = (200, json.dumps({"00081199": {"vr": "SQ", "Value": [{}]}}).encode())


@dataclass
class MockServer:
    url: str
    headers: list = field(default_factory=list)
    bodies: list = field(default_factory=list)


@contextmanager
def serve_responses(*responses, tls_context=None, on_request=None, reads_body=True):
    """Answer each POST with the next (status, body), and record the request."""
    pending_responses = list(responses)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            mock.headers.append(self.headers)
            if reads_body:
                mock.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
            if on_request:
                on_request()
            status, body = pending_responses.pop(0)
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls_context:
            server.socket = tls_context.wrap_socket(server.socket, server_side=True)
        scheme = "https" if tls_context else "http"
        mock = MockServer(f"{scheme}://127.0.0.1:{server.server_port}/dicom-web")
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield mock
        finally:
            server.shutdown()
            thread.join()


def create_server_tls(directory):
    """Return a server context for 127.0.0.1, and the PEM of its authority.

    The authority has no keyUsage extension, like one from a plain `openssl req -x509`.
    """
    now, pem = datetime.now(UTC), serialization.Encoding.PEM
    authority_key, server_key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    authority_name = x509.Name.from_rfc4514_string("CN=test authority")

    def sign_certificate(name, key, extension):
        validity = (now - timedelta(1), now + timedelta(1))
        serial_number = x509.random_serial_number()
        builder = x509.CertificateBuilder(
            authority_name, name, key.public_key(), serial_number, *validity
        )
        certificate = builder.add_extension(extension, False).sign(authority_key, hashes.SHA256())
        return certificate.public_bytes(pem)

    authority = sign_certificate(authority_name, authority_key, x509.BasicConstraints(True, None))
    certificate = sign_certificate(
        x509.Name.from_rfc4514_string("CN=test server"),
        server_key,
        x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]),
    )
    private_key = server_key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (directory / "server.pem").write_bytes(certificate + private_key)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(directory / "server.pem")
    return context, authority.decode()
