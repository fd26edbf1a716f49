"""The data folder. docs/local-page.md says what it holds."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from eduscrape.corrections.editing import EMPTY_FILE
from eduscrape.files.local import atomic_write


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def history(self) -> Path:
        return self.path / "history.sqlite"

    @property
    def corrections(self) -> Path:
        return self.path / "corrections.yaml"

    @property
    def undo_steps(self) -> Path:
        return self.path / "undo.json"

    @property
    def checks(self) -> Path:
        return self.path / "checks"

    @property
    def published(self) -> Path:
        return self.path / "published"

    def create(self) -> None:
        """Make what is missing. Only its owner can open a new folder, since results hold people's names."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.checks.mkdir(mode=0o700, exist_ok=True)
        with suppress(FileExistsError), self.corrections.open("x", encoding="utf-8") as file:
            file.write(EMPTY_FILE)

    def language(self) -> str | None:
        """Return the language that the user chose last, if any."""
        with suppress(OSError):
            return (self.path / "language").read_text("ascii", "replace").strip()
        return None

    def choose_language(self, lang: str) -> None:
        write_file(self.path / "language", lang.encode())


def write_file(path: Path, content: bytes) -> None:
    with atomic_write(path) as stream:
        stream.write(content)
