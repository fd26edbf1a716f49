"""The output folder's record of what each page held, written before the page is changed."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, StringConstraints, ValidationError

from eduscrape.files.local import DRAFT_SUFFIX, atomic_write
from eduscrape.publish.errors import PublishError
from eduscrape.publish.wordpress.client import Post

FILE = "publish.json"


class Entry(BaseModel):
    """One change of one page, which may not have been made if the run was killed."""

    route: Annotated[str, StringConstraints(pattern=r"^[\w-]+/\d+$")]
    link: str
    #: The file with the earlier content, and the checksums of that content and of the new one.
    file: Annotated[str, StringConstraints(pattern=r"^earlier/[\w-]+\.txt$")]
    before: str
    after: str
    undone: bool = False


class Scores(BaseModel):
    """Of the latest run. ``live`` is None unless the live site was checked."""

    before: float | None = None
    promised: float | None = None
    live: float | None = None


class _Record(BaseModel):
    format: Literal[1]
    #: WordPress's home address.
    site: str
    scores: Scores = Scores()
    plugin_is_active: bool = False
    pages: list[Entry] = []
    #: The checksum of each file that is handed over, by which an edited one is known.
    files: dict[str, str] = {}


def checksum(content: str | bytes) -> str:
    return sha256(content.encode() if isinstance(content, str) else content).hexdigest()


class Journal:
    """A folder that is new, empty or an earlier run's. A later run only adds to its pages."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.record = _Record(format=1, site="")
        if (folder / FILE).is_file():
            try:
                self.record = _Record.model_validate_json((folder / FILE).read_bytes())
            except ValidationError:
                raise PublishError("damaged_file", file=folder / FILE) from None
        elif folder.is_file() or any(not file.name.endswith(DRAFT_SUFFIX) for file in folder.glob("*")):
            raise PublishError("other_folder", folder=folder)

    def open_for(self, site: str) -> None:
        if self.record.site not in ("", site):
            raise PublishError("other_site", folder=self.folder, site=self.record.site)
        self.record.site = site

    def save(self) -> None:
        self._write(FILE, f"{self.record.model_dump_json(indent=2)}\n".encode())

    def add(self, post: Post, new_content: str) -> Entry:
        file = f"earlier/{len(self.record.pages) + 1:03}-{post.route.replace('/', '-')}.txt"
        before, after = checksum(post.content), checksum(new_content)
        entry = Entry(route=post.route, link=post.link, file=file, before=before, after=after)
        self._write(file, post.content.encode())
        self.record.pages.append(entry)
        self.save()
        return entry

    def earlier_content(self, entry: Entry) -> str:
        file = self.folder / entry.file
        if not file.is_file() or checksum(file.read_bytes()) != entry.before:
            raise PublishError("damaged_file", file=file)
        return file.read_bytes().decode()

    def hand_over(self, files: Mapping[str, bytes], *, kept_if_edited: Mapping[str, bytes]) -> None:
        """Write the files for the user. Those of an earlier run that are now outdated go, unless they were edited."""
        self.save()  # First, so that the folder is known as ours if the run is killed.
        for path, written in self.record.files.items():
            file = self.folder / path
            is_ours = file.resolve().is_relative_to(self.folder.resolve()) and file.is_file()
            if is_ours and checksum(file.read_bytes()) == written:
                file.unlink()
        fresh = {path: body for path, body in kept_if_edited.items() if not (self.folder / path).exists()}
        for path, body in {**files, **fresh}.items():
            self._write(path, body)
        self.record.files = {path: checksum(body) for path, body in fresh.items()}
        self.save()

    def _write(self, path: str, body: bytes) -> None:
        with atomic_write(self.folder / path) as stream:
            stream.write(body)
