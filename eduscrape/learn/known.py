"""Known values: reading them from a file, and the form in which they are compared."""

import io
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.files.json_feed import read_json_items
from eduscrape.files.yaml_files import parse_yaml
from eduscrape.learn.known_tables import read_columns

Known = Mapping[str, Iterable[str]]
_NOT_COMPARED = re.compile(r"[\W_]+")
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)+")
_DECIMAL = re.compile(r"\d+(?:[.,]\d{3})*[.,:](\d{1,2})")


def comparison_key(text: str) -> str:
    """The text without case, «ё», spacing and punctuation. That of a whole is those of its parts joined."""
    return _NOT_COMPARED.sub("", unicodedata.normalize("NFC", text).lower()).replace("ё", "е")


def _fractions(text: str) -> list[int]:
    """The lengths of the text's decimal fractions, which its comparison key does not show."""
    return [len(found[1]) for number in _NUMBER.findall(text) if (found := _DECIMAL.fullmatch(number))]


class KnownValues:
    def __init__(self, known: Known, aliases: Known) -> None:
        self.index = _index(known, aliases)

    def fields_of(self, form: str, text: str) -> Mapping[str, str]:
        """The fields that know a text, whose comparison key is ``form``, and the value in each. 2009 is not 20.09."""
        return {
            field: value
            for field, values in self.index.get(form, {}).items()
            for value in reversed(values)
            if _fractions(value) == _fractions(text) or comparison_key(value) != form
        }


def _index(known: Known, aliases: Known) -> dict[str, dict[str, list[str]]]:
    """For each comparison key, the fields that know it, and the known values that it stands for in each."""
    spellings: dict[str, set[str]] = defaultdict(set)
    for value, others in aliases.items():
        forms = {comparison_key(spelling) for spelling in (value, *others)}
        for form in forms:
            spellings[form] |= forms
    index: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for field, values in known.items():
        for value in values:
            for form in filter(None, spellings.get(comparison_key(value)) or [comparison_key(value)]):
                index[form].setdefault(field, []).append(value)
    return dict(index)


def read_known(file: InputFile, remark: Callable[[str], None]) -> dict[str, list[str]]:
    """Read what ``--known`` names: a JSON or YAML mapping, a table, or the output of a run."""
    name = file.name.lower()
    if name.endswith((".jsonl", ".jl", ".jsonlines", ".json")):
        pairs = _from_json(file, remark)
    elif name.endswith((".yaml", ".yml")):
        pairs = _from_item(parse_yaml(file), file.name)
    else:
        pairs = read_columns(file, remark)
    known: dict[str, dict[str, None]] = {}
    for field, value in pairs:
        known.setdefault(field, {}).update(dict.fromkeys(filter(None, [value.strip()])))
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
    for part in item if isinstance(item, list) else [item]:
        if not isinstance(part, dict):
            raise InputError(f"{name}: expected {{field: [values]}}, or records with fields")
        if "site_id" in part and isinstance(part.get("records"), list):  # A section record.
            rows = [row for row in part["records"] if isinstance(row, dict) and not row.get("placeholder")]
            yield from _from_item([row.get("fields") for row in rows], name)
            continue
        for field, values in part.items():
            for value in (values or [""]) if isinstance(values, list) else [values]:
                if isinstance(value, dict | list):
                    raise InputError(f"{name}: {field}: a value must be text, not a list or a mapping")
                yield str(field), "" if value is None else str(value)
