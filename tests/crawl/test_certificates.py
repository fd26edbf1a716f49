from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.commands import environment, outcomes
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, staff

ROUTES = {"/sveden/employees": page(staff("А"))}


def self_signed(path, days_left):
    key = ec.generate_private_key(ec.SECP256R1())
    name, end = x509.Name.from_rfc4514_string(f"CN={path.stem}"), datetime.now(UTC) + timedelta(days_left)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), end - timedelta(30), end
    )
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    certificate = builder.add_extension(x509.BasicConstraints(True, None), True).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    path.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return path


@pytest.fixture
def sites(serve, tmp_path):
    lifetimes = {"national": 10, "stranger": 10, "expired": -1}
    secure = {
        name: serve(ROUTES, certificate=self_signed(tmp_path / f"{name}.pem", days)).id
        for name, days in lifetimes.items()
    }
    return secure | {"plain": serve(ROUTES).id}


def test_by_default_any_certificate_is_read_and_broken_https_falls_back_to_http(sites, tmp_path):
    results = crawl_fleet(tmp_path, sites, sections="employees")
    assert {name: (site["employees"]["status"], site["employees"]["site"][:5]) for name, site in results.items()} == {
        **dict.fromkeys(("national", "stranger", "expired"), ("checked", "https")),
        "plain": ("checked", "http:"),
    }


def test_verification_trusts_only_the_given_ca_and_never_falls_back(sites, tmp_path):
    trusted = tmp_path / "ca.pem"
    trusted.write_bytes((tmp_path / "national.pem").read_bytes() + (tmp_path / "expired.pem").read_bytes())
    env = environment(SSL_CERT_FILE=str(trusted))
    results = crawl_fleet(
        tmp_path, sites, sections="employees", settings={"DOWNLOAD_VERIFY_CERTIFICATES": True}, env=env
    )
    assert {name: outcomes(site["employees"]) for name, site in results.items()} == {
        name: ["ok" if name == "national" else "tls"] for name in sites
    }
