"""Verifying a site's certificate without giving up the connection."""

from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import ip_address

import certifi
from OpenSSL import SSL
from OpenSSL.crypto import X509
from service_identity import CertificateError, VerificationError
from service_identity.cryptography import verify_certificate_hostname, verify_certificate_ip_address
from twisted.internet.interfaces import IOpenSSLClientConnectionCreator
from twisted.protocols.tls import TLSMemoryBIOProtocol
from twisted.web.iweb import IPolicyForHTTPS
from zope.interface import implementer  # type: ignore[import-untyped]

#: The flag of a response that came from a host whose certificate does not verify.
UNVERIFIED = "unverified"
_CAUSES = {
    SSL.X509VerificationCodes.ERR_CERT_HAS_EXPIRED: "expired",
    SSL.X509VerificationCodes.ERR_CERT_NOT_YET_VALID: "not_yet_valid",
}
# A certificate with several faults is known by the first of these. Trusting its authority mends only the last.
_GRAVEST_FIRST = ("wrong_host", "expired", "not_yet_valid", "untrusted")


@implementer(IPolicyForHTTPS)
class RecordingTlsPolicy:
    """Verify every certificate, record those that fail, and connect all the same.

    Scrapy either verifies nothing or drops the connection. It also loads the authorities anew for each connection.
    """

    def __init__(self, context: SSL.Context) -> None:
        self._context = context
        self._faults: dict[tuple[str, int], set[str]] = {}

    @cached_property
    def _context_with_authorities(self) -> SSL.Context:
        """Return the context, which is completed at the first use of TLS, since a check of a folder needs none."""
        self._context.set_default_verify_paths()  # The system's authorities, or those of SSL_CERT_FILE.
        self._context.load_verify_locations(certifi.where())  # A private authority must not discredit the public ones.
        return self._context

    def creatorForNetloc(self, hostname: bytes, port: int) -> "_Connector":  # noqa: N802
        return _Connector(self._context_with_authorities, hostname.decode("ascii").lower(), port, self._faults)

    def cause_of_failure(self, host: str, port: int) -> str | None:
        """Return why a certificate that this server has shown does not verify, or None if all of them do."""
        faults = self._faults.get((host, port), ())
        return min(faults, key=_GRAVEST_FIRST.index, default=None)


@implementer(IOpenSSLClientConnectionCreator)
@dataclass
class _Connector:
    context: SSL.Context
    host: str
    port: int
    faults: dict[tuple[str, int], set[str]] = field(repr=False)

    def clientConnectionForTLS(self, tlsProtocol: TLSMemoryBIOProtocol) -> SSL.Connection:  # noqa: N802, N803
        connection = SSL.Connection(self.context)
        if not _is_ip_address(self.host):
            connection.set_tlsext_host_name(self.host.rstrip(".").encode())
        connection.set_verify(SSL.VERIFY_PEER, self._verify)
        return connection

    def _verify(self, connection: SSL.Connection, certificate: X509, error: int, depth: int, is_ok: int) -> bool:
        """Record the certificate's faults, and return True so that OpenSSL goes on with the handshake."""
        if not is_ok:
            self._record_fault(_CAUSES.get(error, "untrusted"))
        if depth == 0 and not _is_issued_for(certificate, self.host):
            self._record_fault("wrong_host")
        return True

    def _record_fault(self, cause: str) -> None:
        self.faults.setdefault((self.host, self.port), set()).add(cause)


def _is_issued_for(certificate: X509, host: str) -> bool:
    try:
        if _is_ip_address(host):
            verify_certificate_ip_address(certificate.to_cryptography(), host)
        else:
            verify_certificate_hostname(certificate.to_cryptography(), host.rstrip("."))
    except (CertificateError, VerificationError, ValueError):
        return False
    return True


def _is_ip_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
