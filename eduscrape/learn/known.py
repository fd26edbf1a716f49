"""Known values: reading them from a file, and the form in which they are compared."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from eduscrape.catalogue.phrases import fold
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.files.json_feed import read_json_items
from eduscrape.files.yaml_files import parse_yaml
from eduscrape.learn.known_tables import read_columns

Known = Mapping[str, Iterable[str]]
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)+")
_DECIMAL = re.compile(r"\d+(?:[.,]\d{3})*[.,:](\d{1,2})")


def comparison_key(text: str) -> str:
    """Return the text without case, «ё», spacing and punctuation. The key of a whole is its parts' keys joined."""
    return fold(text).replace(" ", "")


def _fractions(text: str) -> list[int]:
    """Return the lengths of the text's decimal fractions, which its comparison key does not show."""
    return [len(found[1]) for number in _NUMBER.findall(text) if (found := _DECIMAL.fullmatch(number))]


class KnownValues:
    def __init__(self, known: Known, aliases: Known) -> None:
        self.index = _index(known, aliases)

    def fields_of(self, key: str, text: str) -> Mapping[str, str]:
        """Return the fields that know a text with this comparison key, and the known value in each."""
        found = {}
        for field, values in self.index.get(key, {}).items():
            for value in values:
                is_alias = comparison_key(value) != key
                if is_alias or _fractions(value) == _fractions(text):  # 2009 is not 20.09.
                    found[field] = value
                    break
        return found


def _index(known: Known, aliases: Known) -> dict[str, dict[str, list[str]]]:
    """Return for each comparison key the fields that know it, and the known values that it stands for in each."""
    spellings: dict[str, set[str]] = defaultdict(set)
    for value, others in aliases.items():
        keys = {comparison_key(spelling) for spelling in (value, *others)}
        for key in keys:
            spellings[key] |= keys
    index: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for field, values in known.items():
        for value in values:
            own_key = comparison_key(value)
            for key in spellings.get(own_key, {own_key}):
                if key:
                    index[key].setdefault(field, []).append(value)
    return dict(index)


def read_known(file: InputFile, remark: Callable[[str], None]) -> dict[str, list[str]]:
    """Return each field's values from what ``--known`` names: a JSON or YAML mapping, a table, or a run's output."""
    name = file.name.lower()
    if name.endswith((".jsonl", ".jl", ".jsonlines", ".json")):
        pairs = _from_json(file, remark)
    elif name.endswith((".yaml", ".yml")):
        pairs = _from_item(parse_yaml(file), file.name)
    else:
        pairs = read_columns(file, remark)
    known: dict[str, dict[str, None]] = {}
    for field, value in pairs:
        distinct = known.setdefault(field, {})
        if value.strip():
            distinct[value.strip()] = None
    if not any(known.values()):
        raise InputError(f"{file.name}: no values found; expected {{field: [values]}} or a column for each field")
    return {field: list(values) for field, values in known.items()}


def _from_json(file: InputFile, remark: Callable[[str], None]) -> Iterator[tuple[str, str]]:
    text = file.text
    try:
        whole = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        if file.name.lower().endswith(".json") and "Extra data" not in str(error):
            raise InputError(f"{file.name}: not valid JSON: {error}") from None
        whole = [item for _, item in read_json_items(io.BytesIO(text.encode()), file.name, remark)]
    return _from_item(whole, file.name)


def _from_item(item: Any, name: str) -> Iterator[tuple[str, str]]:
    """Yield each field with each of its values, from a mapping, a section record, or a list of either."""
    for part in _as_list(item):
        if not isinstance(part, dict):
            raise InputError(f"{name}: expected {{field: [values]}}, or records with fields")
        if "site_id" in part and isinstance(part.get("records"), list):
            rows = [row for row in part["records"] if isinstance(row, dict) and not row.get("placeholder")]
            yield from _from_item([row.get("fields") for row in rows], name)
        else:
            yield from _from_mapping(part, name)


def _from_mapping(mapping: Mapping[Any, Any], name: str) -> Iterator[tuple[str, str]]:
    for field, values in mapping.items():
        for value in _as_list(values) or [None]:  # A field with no values is still a field.
            if isinstance(value, dict | list):
                raise InputError(f"{name}: {field}: a value must be text, not a list or a mapping")
            yield str(field), "" if value is None else str(value)


def _as_list(item: Any) -> list[Any]:
    return item if isinstance(item, list) else [item]
