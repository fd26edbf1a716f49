from typing import Any

import orjson

from eduscrape.exporters.base import ContainedExporter


class JsonLinesExporter(ContainedExporter):
    """A record on each line, flushed at once. The standard encoder would take a twentieth of a large site's CPU."""

    def write(self, item: Any) -> None:
        self.file.write(self.encode(item, orjson.OPT_APPEND_NEWLINE))

    def encode(self, item: Any, options: int) -> bytes:
        if type(item) is dict and self.fields_to_export is None:  # It has no serializers, and is written whole.
            return orjson.dumps(item, option=options)
        return orjson.dumps(dict(self.get_serialized_fields(item)), option=options)
