"""A certificate, with its key, for a site on loopback."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def self_signed(path, days_left, host=None):
    """It is issued for ``host``, or else for 127.0.0.1."""
    key = ec.generate_private_key(ec.SECP256R1())
    name, end = x509.Name.from_rfc4514_string(f"CN={path.stem}"), datetime.now(UTC) + timedelta(days_left)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), end - timedelta(30), end
    )
    subject = x509.DNSName(host) if host else x509.IPAddress(ip_address("127.0.0.1"))
    builder = builder.add_extension(x509.SubjectAlternativeName([subject]), False)
    certificate = builder.add_extension(x509.BasicConstraints(True, None), True).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    path.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return path
