"""The changes as one JSON document."""

import json
from typing import IO

from eduscrape.audit.wording import word_finding
from eduscrape.report.changes.writer import ChangeWriter, Totals
from eduscrape.results.diff import SiteChange


class JsonChanges(ChangeWriter):
    def __init__(self, stream: IO[bytes], lang: str) -> None:
        super().__init__(stream, lang)
        stream.write(b'{"format": 1, "sites": [')
        self._separator = b"\n"

    def add(self, change: SiteChange) -> None:
        for finding in (*change["new_findings"], *change["fixed_findings"]):
            finding["message"], finding["fix"] = word_finding(finding, self.lang)
        self.stream.write(self._separator + json.dumps(change, ensure_ascii=False).encode("utf-8", "replace"))
        self._separator = b",\n"

    def finish(self, totals: Totals) -> None:
        lacking = totals.shortfall.lacking if totals.shortfall else 0
        self.stream.write(b'\n], "regressions": %d, "lacking_sites": %d}\n' % (totals.regressions, lacking))
