"""Adding and removing a file's entries, with its comments and its other entries left as they were typed."""

from collections.abc import Collection, Sequence
from textwrap import indent

import yaml

from eduscrape.corrections.file import Correction
from eduscrape.files.yaml_files import root_node

EMPTY_FILE = "format: 1\ncorrections:\n"


def edited(text: str, removed: Collection[int], added: Sequence[Correction]) -> str:
    """Return a valid file's text without the entries of these numbers, and with the new ones after the rest."""
    text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
    key, entries = _entries(text)
    if not isinstance(entries, yaml.SequenceNode) or entries.flow_style:
        text = _with_an_entry_a_line(text, key, entries)
        key, entries = _entries(text)
    nodes = entries.value if isinstance(entries, yaml.SequenceNode) else []
    end = _line_end(text, _last_index(nodes[-1] if nodes else key))
    margin = entries.start_mark.column if nodes else key.start_mark.column + 2
    text = text[:end] + "".join(indent(_as_yaml(one), " " * margin) for one in added) + text[end:]
    for number in sorted(removed, reverse=True):
        dash = text.rindex("-", 0, nodes[number].start_mark.index)
        text = text[: text.rfind("\n", 0, dash) + 1] + text[_line_end(text, _last_index(nodes[number])) :]
    return text


def _entries(text: str) -> tuple[yaml.Node, yaml.Node]:
    """Return the key ``corrections`` and its value."""
    return next((key, value) for key, value in root_node(text).value if key.value == "corrections")


def _with_an_entry_a_line(text: str, key: yaml.Node, entries: yaml.Node) -> str:
    """Return the text with a list in brackets, or a word for none, rewritten as a list with dashes."""
    nodes = entries.value if isinstance(entries, yaml.SequenceNode) else []
    margin = " " * (key.start_mark.column + 2)
    lines = [f"{margin}- {text[node.start_mark.index : node.end_mark.index]}\n" for node in nodes]
    comment, _, rest = text[entries.end_mark.index :].partition("\n")
    return f"{text[: key.end_mark.index]}:{comment}\n{''.join(lines)}{rest}"


def _last_index(node: yaml.Node) -> int:
    """Return where the node's last character is. A block's own end lies after the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    return int(node.end_mark.index) - 1


def _line_end(text: str, index: int) -> int:
    return text.index("\n", index) + 1


def _as_yaml(correction: Correction) -> str:
    entry = correction.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump([entry], allow_unicode=True, sort_keys=False, width=120)
