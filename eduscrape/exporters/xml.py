import re
from collections.abc import Mapping
from typing import Any

from lxml import etree

from eduscrape.exporters.base import ContainedExporter

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class XmlExporter(ContainedExporter):
    """XML in Scrapy's layout. Scrapy's exporter writes null as the word None, and any name or character as it is."""

    def start_exporting(self) -> None:
        self.file.write(b'<?xml version="1.0" encoding="utf-8"?>\n<items>\n')

    def write(self, item: Any) -> None:
        element = _element("item", dict(self.get_serialized_fields(item)))
        self.file.write(etree.tostring(element, encoding="utf-8", pretty_print=bool(self.indent)) + b"\n")

    def write_end(self) -> None:
        self.file.write(b"</items>\n")


def _element(name: str, value: object) -> etree._Element:
    try:
        element = etree.Element(name)
    except ValueError:  # A wrapper's field may have any name.
        element = etree.Element("field", name=_NOT_IN_XML.sub("\ufffd", name))
    if value is None:
        element.set("null", "true")
    elif isinstance(value, Mapping):
        element.extend(_element(str(key), member) for key, member in value.items())
    elif isinstance(value, list | tuple):
        element.extend(_element("value", member) for member in value)
    else:
        element.text = _NOT_IN_XML.sub("\ufffd", str(value))
    return element
