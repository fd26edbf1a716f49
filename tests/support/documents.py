"""Files for a site to link to."""

import io
import zipfile
import zlib

from tests.support.commands import PROJECT
from tests.support.servers import reply

FILES = PROJECT / "tests/fixtures/documents"


def content(name):
    return (FILES / name).read_bytes()


def file(name, **headers):
    return reply(content(name), **{"Content_Type": "application/octet-stream", **headers})


def zip_bomb():
    """A Word file whose text unpacks to 50 MB."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("word/document.xml", b" " * 50_000_000)
    return packed.getvalue()


def heavy_pdf(operators, megabytes):
    """A small file whose one page unpacks to so many megabytes of drawing."""
    packer, piece = zlib.compressobj(1), operators * (2**20 // len(operators))
    stream = zlib.compress(b"".join(packer.compress(piece) for _ in range(megabytes)) + packer.flush())
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Filter[/FlateDecode/FlateDecode]/Length %d>>stream\n%b\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>\n%%%%EOF\n"
    ) % (len(stream), stream)
