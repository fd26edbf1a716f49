"""A profile: which of a catalogue's tags one kind of institution uses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path, PurePath

from eduscrape.catalogue.loading import built_in_conditions, names_a_file
from eduscrape.catalogue.model import Catalogue, Entry, Section, pair_name
from eduscrape.catalogue.schema import ProfileFile
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.input_file import InputFile
from eduscrape.files.packaged import packaged_file, packaged_names, packaged_yaml
from eduscrape.files.urls import resolve_url
from eduscrape.files.yaml_files import DEFAULT_YAML_MAXSIZE, load_yaml

#: The profile that uses every tag.
FULL_PROFILE = "university"
#: Not a profile, but the request to choose one for each site by its name.
AUTO_PROFILE = "auto"
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*(:\d{1,5})?")


@dataclass(frozen=True)
class Profile:
    name: str
    #: The conditions that it sets. None stands for unknown.
    conditions: Mapping[str, bool | None] = field(default_factory=dict, hash=False)
    #: The tags that it leaves out, each as ``tag`` or ``parent/tag``.
    unused: frozenset[str] = frozenset()
    #: Other hosts that belong to the site.
    hosts: tuple[str, ...] = ()
    #: The name or address that it was loaded by, where that has to be passed on.
    source: str = ""
    #: Whether it stands in for a kind of institution that could not be told.
    is_guess: bool = False

    def holds(self, condition: str) -> bool | None:
        """Return whether the condition holds, or None if that is not known."""
        return self.conditions.get(condition, built_in_conditions().get(condition))

    def uses(self, entry: Entry) -> bool:
        """Return whether the tag is recorded and scored."""
        if self.unused and not self.unused.isdisjoint((entry.tag, entry.parent, pair_name(entry.pair))):
            return False
        return self._false_conditions.isdisjoint(entry.conditions)

    def owes(self, entry: Entry) -> bool:
        """Return whether the law is known to ask for the information: for a field, in each row that exists."""
        return self.uses(entry) and all(map(self.holds, entry.due_if))

    def applies(self, section: Section) -> bool:
        """Return whether the section is looked for."""
        return section.condition not in self._false_conditions

    def owes_section(self, section: Section) -> bool:
        """Return whether its absence is a fault. An institution of unknown kind owes a university's sections."""
        return section.condition is None or self.is_guess or bool(self.holds(section.condition))

    def assuming(self, conditions: Mapping[str, bool | None]) -> "Profile":
        """Return the profile with those of the conditions that it does not set itself."""
        return replace(self, conditions={**conditions, **self.conditions})

    @cached_property
    def _false_conditions(self) -> frozenset[str]:
        return frozenset(name for name, holds in self.conditions.items() if holds is False)


@cache
def built_in_profiles() -> tuple[str, ...]:
    return tuple(packaged_names("profiles"))


@cache
def profile_for_unknown_kind() -> Profile:
    """Return a university's profile, in which whatever does not hold for every kind of institution is unknown."""
    kinds = [load_profile(name) for name in built_in_profiles()]
    unknown: dict[str, bool | None] = {}
    for name, holds_by_default in built_in_conditions().items():
        if holds_by_default and not all(kind.holds(name) for kind in kinds):
            unknown[name] = None
    return replace(load_profile(FULL_PROFILE), conditions=unknown, is_guess=True)


def load_profile(source: str | Path | InputFile = FULL_PROFILE, catalogue: Catalogue | None = None) -> Profile:
    """Return a built-in profile or a YAML file's, which may name the tags and conditions of ``catalogue``."""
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
    return Profile(
        name=data.name or PurePath(file.name).stem,
        conditions={**base.conditions, **data.conditions},
        unused=base.unused | frozenset(data.unused),
        hosts=(*base.hosts, *data.hosts),
    )


def _first_problem(data: ProfileFile, catalogue: Catalogue | None) -> str | None:
    """Return the first fault of a profile's file, or None if it has none."""
    if data.extends and data.extends not in built_in_profiles():
        return f"extends: {not_one_of('profile', data.extends, built_in_profiles())}"
    conditions = catalogue.conditions if catalogue else built_in_conditions()
    for name in data.conditions:
        if name not in conditions:
            return f"conditions: {not_one_of('condition', name, sorted(conditions))}"
    tags = set(packaged_yaml("glossary", "tags.yaml"))
    if catalogue:
        tags.update(catalogue.entries_by_name)
    for unused in data.unused:
        for name in unused.split("/", 1):
            if name not in tags:
                return f"unused: {not_one_of('tag', name, sorted(tags))}"
    for host in data.hosts:
        if not _HOST.fullmatch(host) or not resolve_url(f"http://{host}", ""):
            return f"hosts: {host!r} is not a host name; write it like docs.uni.example"
    return None
