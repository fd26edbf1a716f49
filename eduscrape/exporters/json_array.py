from typing import Any

import orjson

from eduscrape.exporters.json_lines import JsonLinesExporter


class JsonArrayExporter(JsonLinesExporter):
    """The records as one JSON array."""

    _has_items = False

    def write(self, item: Any) -> None:
        separator = b",\n" if self._has_items else b"[\n"
        options = orjson.OPT_INDENT_2 if self.indent else 0
        self.file.write(separator + self.encode(item, options))
        self._has_items = True

    def write_end(self) -> None:
        self.file.write(b"\n]\n" if self._has_items else b"[]\n")
