"""YAML files checked against a schema, with errors that say where the mistake is."""

import re
from collections.abc import Hashable
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile

DEFAULT_YAML_MAXSIZE = 2 * 1024 * 1024
_ODD_SPACING = re.compile(r"^[ \t\xa0]*(-\xa0|\w+:\xa0)?", re.MULTILINE)
_MAX_DEPTH = 32
_NULL = "tag:yaml.org,2002:null"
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
    # Word processors put in no-break spaces, and editors indent with tabs. YAML takes neither for white space.
    text = _ODD_SPACING.sub(lambda found: found[0].replace("\xa0", " ").replace("\t", "  "), file.text)
    try:
        _refuse_alias_bombs(text, file.name)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{file.name}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{file.name}: not valid YAML: {str(error).splitlines()[0]}") from None


def parse_own_yaml(content: bytes) -> Any:
    """A file of the package needs none of the care for a user's, which would take most of the time."""
    return _plain(yaml.compose(content, _BaseLoader))


def _plain(node: Any) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    return None if node.tag == _NULL else node.value


def load_yaml(file: InputFile, schema: type[SchemaT]) -> SchemaT:
    data = parse_yaml(file)
    if not isinstance(data, dict):
        raise InputError(f"{file.name}: expected keys and values, such as {', '.join(schema.model_fields)}")
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        # A misspelt key also makes the right one "missing"; the misspelling is the cause.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        cause = "unknown key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
        raise InputError(f"{file.name}: {'.'.join(map(str, first['loc']))}: {cause}") from None


def _refuse_alias_bombs(text: str, name: str) -> None:
    """Measure the document, with its aliases expanded, before anything is built from it."""
    anchored_sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    nodes = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, nodes))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before = open_collections.pop()
            anchored_sizes[anchor] = nodes - nodes_before
        nodes += anchored_sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(open_collections) > _MAX_DEPTH or nodes > _MAX_NODES:
            raise InputError(f"{name}: nested over {_MAX_DEPTH} deep, or expands to over {_MAX_NODES:,} entries")
