import json
from typing import Any

from eduscrape.exporters.base import ContainedExporter


class JsonLinesExporter(ContainedExporter):
    """A record on each line, flushed at once."""

    def write(self, item: Any) -> None:
        self.file.write(self.encode(item) + b"\n")

    def encode(self, item: Any, indent: int | None = None) -> bytes:
        text = json.dumps(dict(self.get_serialized_fields(item)), ensure_ascii=False, indent=indent)
        return text.encode("utf-8", "replace")
