from eduscrape.exporters.base import ContainedExporter
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Run
from eduscrape.results.store import ResultStore


class BufferedExporter(ContainedExporter):
    """For formats that need the whole run. The records wait on disk until its end."""

    selects_fields = False

    def start_exporting(self) -> None:
        self._store = ResultStore()

    def write(self, item: SectionRecord) -> None:
        self._store.add(item)

    def write_end(self) -> None:
        with self._store:
            self.write_whole(self._store)

    def write_whole(self, store: Run) -> None:
        raise NotImplementedError
