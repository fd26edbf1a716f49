"""A profile: which of a catalogue's tags one kind of institution uses."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePath

from eduscrape.catalogue.loading import names_a_file
from eduscrape.catalogue.model import Catalogue, Entry, Section, pair_name
from eduscrape.catalogue.schema import ProfileFile
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.input_file import InputFile
from eduscrape.files.packaged import packaged_file, packaged_names, packaged_yaml
from eduscrape.files.urls import resolve_url
from eduscrape.files.yaml_files import DEFAULT_YAML_MAXSIZE, load_yaml

DEFAULT_PROFILE = "university"
#: Not a profile, but the request to choose one for each site by its name.
AUTO_PROFILE = "auto"
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*(:\d{1,5})?")


@dataclass(frozen=True)
class Profile:
    name: str
    false_conditions: frozenset[str] = frozenset()
    #: Each is ``tag`` or ``parent/tag``.
    unused: frozenset[str] = frozenset()
    #: Other hosts that belong to the site.
    hosts: tuple[str, ...] = ()
    #: The name or address that it was loaded by, where that has to be passed on. Empty if nobody chose it.
    source: str = ""

    def uses(self, entry: Entry) -> bool:
        listed = bool(self.unused) and not self.unused.isdisjoint((entry.tag, entry.parent, pair_name(entry.pair)))
        return not listed and self.false_conditions.isdisjoint(entry.conditions)

    def applies(self, section: Section) -> bool:
        return section.condition not in self.false_conditions


@cache
def built_in_profiles() -> tuple[str, ...]:
    return tuple(packaged_names("profiles"))


def load_profile(source: str | Path | InputFile = DEFAULT_PROFILE, catalogue: Catalogue | None = None) -> Profile:
    """Load a built-in profile or a YAML file, which may also name the tags and conditions of a custom ``catalogue``."""
    if isinstance(source, InputFile):
        file = source
    elif str(source) in built_in_profiles():
        file = packaged_file("profiles", f"{source}.yaml")
    elif names_a_file(str(source)):
        file = InputFile.from_path(source, DEFAULT_YAML_MAXSIZE)
    else:
        raise InputError(not_one_of("profile", str(source), built_in_profiles()))

    data = load_yaml(file, ProfileFile)
    if problem := _first_problem(data, catalogue):
        raise InputError(f"{file.name}: {problem}")
    base = load_profile(data.extends) if data.extends else Profile("")
    conditions = dict.fromkeys(base.false_conditions, False) | data.conditions
    return Profile(
        name=data.name or PurePath(file.name).stem,
        false_conditions=frozenset(name for name, holds in conditions.items() if not holds),
        unused=base.unused | frozenset(data.unused),
        hosts=(*base.hosts, *data.hosts),
    )


def _first_problem(data: ProfileFile, catalogue: Catalogue | None) -> str | None:
    if data.extends and data.extends not in built_in_profiles():
        return f"extends: {not_one_of('profile', data.extends, built_in_profiles())}"
    conditions = catalogue.conditions if catalogue else packaged_yaml("glossary", "conditions.yaml")
    for name in data.conditions:
        if name not in conditions:
            return f"conditions: {not_one_of('condition', name, sorted(conditions))}"
    tags = {*packaged_yaml("glossary", "tags.yaml"), *(catalogue.entries_by_name if catalogue else ())}
    for name in (part for unused in data.unused for part in unused.split("/", 1)):
        if name not in tags:
            return f"unused: {not_one_of('tag', name, sorted(tags))}"
    for host in data.hosts:
        if not _HOST.fullmatch(host) or not resolve_url(f"http://{host}", ""):
            return f"hosts: {host!r} is not a host name; write it like docs.uni.example"
    return None
