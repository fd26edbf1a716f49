"""Forked commands would each compile the same regular expressions and templates. This keeps them for the next."""

import pickle
import re
from pathlib import Path


class SharedPatterns:
    """A child notes each pattern that it compiles in a file, and the parent compiles them before its next fork."""

    def __init__(self, folder):
        self._notes = Path(folder, "patterns")
        self._notes.touch()
        self._compiled = {}
        self._compile = re.compile
        re.compile = self._compile_and_note

    def _compile_and_note(self, pattern, flags=0):
        key = (pattern, int(flags))
        if key not in self._compiled:
            self._compiled[key] = self._compile(pattern, flags)
            with self._notes.open("ab") as notes:
                notes.write(pickle.dumps(key))
        return self._compiled[key]

    def compile_noted(self):
        with self._notes.open("rb+") as notes:
            while notes.peek():
                key = pickle.load(notes)
                self._compiled[key] = self._compile(*key)
            notes.truncate(0)


def share_templates(folder):
    from jinja2 import FileSystemBytecodeCache

    from eduscrape.report.html import page_environment

    for lang in ("en", "ru"):  # Apart, since Jinja applies a language's filters to constants as it compiles.
        page_environment(lang).bytecode_cache = FileSystemBytecodeCache(folder, f"{lang}-%s")
