"""One check, as its folder keeps it."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import orjson
from pydantic import BaseModel, Field

from eduscrape.app.folder import write_file
from eduscrape.crawling.sites.site_list import RemarkKind

_FILE = "check.json"


class ListRemark(BaseModel):
    kind: RemarkKind
    line: int
    sheet: str
    cells: str
    detail: str


class Check(BaseModel):
    format: Literal[1] = 1
    folder: Path = Field(exclude=True)
    started_at: datetime
    #: The site's id, or the name under which its list was uploaded.
    title: str
    #: None for a list, which is kept in ``list_file``.
    address: str | None
    sites: int = 1
    remarks: list[ListRemark] = []
    profile: str
    obeys_robots: bool
    lang: str
    #: None while it runs, and if it was stopped.
    ending: Literal["done", "failed"] | None = None
    #: If it failed for want of any page, what became of the first one.
    outcome: str | None = None

    @property
    def id(self) -> str:
        """It is also the id of its run in the history."""
        return self.folder.name

    @property
    def list_file(self) -> Path:
        return self.folder / "list"

    @property
    def log(self) -> Path:
        return self.folder / "log.txt"

    @property
    def sites_folder(self) -> Path:
        """It has a folder for each site that no later check has read again."""
        return self.folder / "sites"

    @property
    def results(self) -> list[Path]:
        """One for each attempt, the last at the end. They are deleted once the history has the run."""
        return sorted(self.folder.glob("result-*.jsonl"))

    def save(self) -> None:
        write_file(self.folder / _FILE, self.model_dump_json(indent=2).encode())


def load_checks(folder: Path) -> list[Check]:
    """Return the checks, the oldest first. A folder with no readable check is left alone."""
    checks = []
    for file in folder.glob(f"*/{_FILE}"):
        with suppress(OSError, ValueError, TypeError):
            checks.append(Check.model_validate({**orjson.loads(file.read_bytes()), "folder": file.parent}))
    return sorted(checks, key=lambda check: check.started_at)
