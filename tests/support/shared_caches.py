"""What every forked command would otherwise prepare anew: regular expressions, templates and libraries' metadata."""

import pickle
import re
from functools import cache
from pathlib import Path


class SharedPatterns:
    """A child notes each pattern that it compiles in a file, and the parent compiles them before its next fork."""

    def __init__(self, folder):
        self._notes = Path(folder, "patterns")
        self._notes.touch()
        self._bytes_read = 0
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
        """Other children may still be adding notes, so the file is read on from where the last call stopped."""
        with self._notes.open("rb") as notes:
            notes.seek(self._bytes_read)
            while notes.peek():
                key = pickle.load(notes)
                self._compiled[key] = self._compile(*key)
            self._bytes_read = notes.tell()


def share_installed_libraries():
    """Scrapy reads every installed library's metadata for its commands, and some libraries' for their versions."""
    from scrapy import cmdline
    from scrapy.utils import versions

    cmdline.entry_points = cache(cmdline.entry_points)
    cmdline.entry_points(group="scrapy.commands")
    versions.version = cache(versions.version)
    versions.get_versions()


def share_s3_description():
    """botocore reads these files again for each session."""
    import botocore.session

    botocore.session.create_loader = cache(botocore.session.create_loader)
    loader = botocore.session.create_loader(None)
    loader.load_data_with_path("endpoints")
    for part in ("service-2", "endpoint-rule-set-1"):
        loader.load_service_model("s3", part, api_version=None)


def share_templates(folder):
    from jinja2 import FileSystemBytecodeCache

    from eduscrape.report.html import page_environment

    for lang in ("en", "ru"):  # Apart, since Jinja applies a language's filters to constants as it compiles.
        page_environment(lang).bytecode_cache = FileSystemBytecodeCache(folder, f"{lang}-%s")
