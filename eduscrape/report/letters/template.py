"""Filling a DOCX template."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from docx.opc.exceptions import OpcError
from docxtpl import DocxTemplate
from jinja2 import StrictUndefined, Template, TemplateError
from jinja2.sandbox import SandboxedEnvironment
from lxml.etree import XMLSyntaxError

from eduscrape.exceptions import InputError
from eduscrape.report.letters.content import Letter, SectionDuties
from eduscrape.report.letters.duties import Duty

TEMPLATE_MAXSIZE = 20 * 1024 * 1024
_UNPACKED_MAXSIZE = 100 * 1024 * 1024
_SECTIONS = [SectionDuties("title", "page", [Duty("clause", "text", "remark")])]
_TRIAL = Letter("name", "stated name", "site", "group", {}, "date", _SECTIONS, _SECTIONS, _SECTIONS, True)


class _Environment(SandboxedEnvironment):
    """Compiles each part of a template once, and not for every letter."""

    @lru_cache(maxsize=64)  # noqa: B019
    def from_string(self, source: str, *args: Any) -> Template:  # type: ignore[override]
        return super().from_string(source, *args)


class _Columns(dict[str, str]):
    """A site's empty cell is not in its ``extra``."""

    def __missing__(self, heading: str) -> str:
        return ""


class LetterTemplate:
    def __init__(self, content: bytes, name: str) -> None:
        """Raise ``InputError`` if a trial letter cannot be made from it."""
        self._content = content
        self._name = name
        self._environment = _Environment(undefined=StrictUndefined, autoescape=True)
        self._check_size()
        self.fill(_TRIAL)

    def fill(self, letter: Letter) -> bytes:
        stream = BytesIO()
        try:
            document = DocxTemplate(BytesIO(self._content))
            document.render(letter._asdict() | {"extra": _Columns(letter.extra)}, self._environment, autoescape=True)
            document.save(stream)
        except (TemplateError, TypeError, ArithmeticError) as error:
            raise InputError(f"{self._name}: a mistake in the template: {error}") from None
        except (BadZipFile, OpcError, XMLSyntaxError, KeyError, ValueError):
            raise InputError(f"{self._name}: not a Word document that can be read; save it as .docx") from None
        return stream.getvalue()

    def _check_size(self) -> None:
        # ``fill`` explains a file that is no package at all.
        with suppress(BadZipFile, ValueError), ZipFile(BytesIO(self._content)) as package:
            if sum(part.file_size for part in package.infolist()) > _UNPACKED_MAXSIZE:
                raise InputError(f"{self._name}: it unpacks to over {_UNPACKED_MAXSIZE >> 20} MB")
