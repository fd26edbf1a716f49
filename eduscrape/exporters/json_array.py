from typing import Any

import orjson

from eduscrape.exporters.json_lines import JsonLinesExporter


class JsonArrayExporter(JsonLinesExporter):
    """The records as one JSON array."""

    _before_item = b"[\n"

    def write(self, item: Any) -> None:
        self.file.write(self._before_item + self.encode(item, orjson.OPT_INDENT_2 if self.indent else 0))
        self._before_item = b",\n"

    def write_end(self) -> None:
        self.file.write(b"\n]\n" if self._before_item == b",\n" else b"[]\n")
