"""The answers, which are entries of the corrections file, and the steps by which they can be undone."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, TypeAdapter

from eduscrape.app.folder import DataFolder, write_file
from eduscrape.app.refusal import RefusalError
from eduscrape.catalogue.loading import load_catalogue
from eduscrape.corrections.editing import edited
from eduscrape.corrections.file import Correction, Corrections
from eduscrape.crawling.options.corrections_file import read_corrections
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.files.yaml_files import plain_text

_MOST_STEPS = 200


class Step(BaseModel):
    site_id: str
    added: list[Correction] = []
    removed: list[Correction] = []

    def applied_to(self, entries: Sequence[Correction]) -> list[Correction]:
        kept = [entry for entry in entries if entry not in self.removed]
        return kept + [entry for entry in self.added if entry not in kept]


_STEPS = TypeAdapter(list[Step])


class Answers:
    """The file is read anew each time, since a person may edit it too."""

    def __init__(self, folder: DataFolder, maxsize: int) -> None:
        self._folder = folder
        self._maxsize = maxsize

    def corrections(self) -> Corrections:
        return self._parsed(self._file())

    def step_for(self, site_id: str, added: Sequence[Correction]) -> Step:
        """Return the step that adds these, and removes the site's entries that would contradict them."""
        own = [entry for entry in self.corrections().entries if entry.site == site_id]
        removed = [entry for entry in own if any(_contradicts(new, entry) for new in added)]
        return Step(site_id=site_id, added=[new for new in added if new not in own], removed=removed)

    def take(self, step: Step) -> None:
        if step.added or step.removed:
            self._apply(step)
            self._save_steps([*self._steps(), step])

    def last_step(self, site_id: str) -> Step | None:
        return next((step for step in reversed(self._steps()) if step.site_id == site_id), None)

    def undo(self, site_id: str) -> Step | None:
        """Undo the site's last step, and return it."""
        steps = self._steps()
        own = [number for number, step in enumerate(steps) if step.site_id == site_id]
        if not own:
            return None
        last = steps.pop(own[-1])
        self._apply(Step(site_id=site_id, added=last.removed, removed=last.added))
        self._save_steps(steps)
        return last

    def _apply(self, step: Step) -> None:
        file = self._file()
        entries = self._parsed(file).entries
        removed = [number for number, entry in enumerate(entries) if entry in step.removed]
        wanted = step.applied_to(entries)
        content = edited(plain_text(file), removed, wanted[len(entries) - len(removed) :]).encode()
        if len(content) > self._maxsize:
            raise RefusalError("corrections_full", path=self._folder.corrections)
        if self._parsed(InputFile(file.name, content), "corrections_unusual").entries != wanted:
            raise RefusalError("corrections_unusual", path=self._folder.corrections)
        write_file(self._folder.corrections, content)

    def _file(self) -> InputFile:
        self._folder.create()
        try:
            return InputFile.from_path(self._folder.corrections, self._maxsize)
        except InputError as error:
            raise RefusalError("bad_corrections", error, path=self._folder.corrections) from None

    def _parsed(self, file: InputFile, cause: str = "bad_corrections") -> Corrections:
        try:
            return read_corrections(file, load_catalogue())
        except InputError as error:
            raise RefusalError(cause, error, path=self._folder.corrections) from None

    def _steps(self) -> list[Step]:
        with suppress(OSError, ValueError):  # The answers themselves do not depend on it.
            return _STEPS.validate_json(self._folder.undo_steps.read_bytes())
        return []

    def _save_steps(self, steps: list[Step]) -> None:
        write_file(self._folder.undo_steps, _STEPS.dump_json(steps[-_MOST_STEPS:], exclude_defaults=True))


def _contradicts(new: Correction, old: Correction) -> bool:
    if (new.section, new.pair) != (old.section, old.pair):
        return False
    if new.verdict == "wrong":  # What is published is added after what is wrong was taken out, and would bring it back.
        return old.verdict == "published" and not set(new.values).isdisjoint(old.values)
    return old.verdict not in ("wrong", new.verdict)
