"""YAML files checked against a schema, with errors that say where the mistake is."""

import re
from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile

DEFAULT_YAML_MAXSIZE = 2 * 1024 * 1024
_ODD_SPACING = re.compile(r"^[ \t\xa0]*(-\xa0|\w+:\xa0)?", re.MULTILINE)
_MAX_DEPTH = 32
_MAX_NODES = 500_000

_BaseLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Schema(BaseModel):
    """The base of every file format: immutable, and intolerant of misspelt keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


SchemaT = TypeVar("SchemaT", bound=Schema)


class _Loader(_BaseLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:  # PyYAML would silently keep the last.
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        return mapping


# Scalars stay as typed, so that 09.03.01, 1.10, 010 and NO survive. Schemas convert where they need to.
for _scalar in ("bool", "int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_scalar}", _Loader.construct_scalar)


def parse_yaml(file: InputFile) -> Any:
    """Return the data of a user's file. Raise ``InputError`` with the line and the cause if it has none."""
    text = plain_text(file)
    try:
        _check_limits(text, file.name)
        return parse_trusted_yaml(text)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{file.name}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{file.name}: not valid YAML: {str(error).splitlines()[0]}") from None


def parse_trusted_yaml(content: str | bytes) -> Any:
    return yaml.load(content, _Loader)


def root_node(text: str) -> Any:
    """Return the document's tree, whose nodes know their places in the text."""
    return yaml.compose(text, _Loader)


def plain_text(file: InputFile) -> str:
    """Return the text with plain spaces for a word processor's no-break ones and for tabs, which YAML does not take."""
    return _ODD_SPACING.sub(_as_spaces, file.text)


def _as_spaces(spacing: re.Match[str]) -> str:
    return spacing[0].replace("\xa0", " ").replace("\t", "  ")


def load_yaml(file: InputFile, schema: type[SchemaT], *, with_line: bool = False) -> SchemaT:
    """Return a file's content. A mistake is named by its keys, or ``with_line`` by its line and its last key."""
    data = parse_yaml(file)
    if not isinstance(data, dict):
        raise InputError(f"{file.name}: expected keys and values, such as {', '.join(schema.model_fields)}")
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        # A misspelt key also makes the right one "missing"; the misspelling is the cause.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        cause = "unknown key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
        if with_line:
            key = next((step for step in reversed(first["loc"]) if isinstance(step, str)), "")
            raise InputError(f"{file.name}, line {line_of(file, first['loc'])}: {key}: {cause}") from None
        raise InputError(f"{file.name}: {'.'.join(map(str, first['loc']))}: {cause}") from None


def line_of(file: InputFile, path: Iterable[str | int]) -> int:
    """Return the line of the entry that these keys and indexes lead to, or of the last one on the way that exists."""
    node = root_node(plain_text(file))
    line = 0
    for step in path:
        entries: dict[str | int, tuple[yaml.Node, yaml.Node]] = {}
        if isinstance(node, yaml.SequenceNode):
            entries = {index: (child, child) for index, child in enumerate(node.value)}
        elif isinstance(node, yaml.MappingNode):
            entries = {key.value: (key, child) for key, child in node.value}
        if step not in entries:
            break
        start, node = entries[step]
        line = start.start_mark.line
    return int(line) + 1


def _check_limits(text: str, name: str) -> None:
    """Refuse a document that is too deep, or too large with its aliases expanded, before anything is built from it."""
    anchored_sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    nodes = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, nodes))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before = open_collections.pop()
            anchored_sizes[anchor] = nodes - nodes_before
        if isinstance(event, yaml.AliasEvent):
            nodes += anchored_sizes.get(event.anchor, 1)
        else:
            nodes += 1
        if len(open_collections) > _MAX_DEPTH or nodes > _MAX_NODES:
            raise InputError(f"{name}: nested over {_MAX_DEPTH} deep, or expands to over {_MAX_NODES:,} entries")
