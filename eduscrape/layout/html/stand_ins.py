"""What stands in plain markup for the things that libxml2 before 2.14 would lose, and how they are put back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from lxml import etree

_PLAIN_NAME = re.compile(r"[a-z][a-z0-9_:.-]{0,90}")
_CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_PRIVATE_PLANE = 0xF0000
_CONTROL_STAND_IN = re.compile(r"[\U000f0001-\U000f001f\U000ffffe\U000fffff]")
_WRAPPER_MARK = "eduscrape-text"


class StandIns:
    def __init__(self) -> None:
        self._stand_ins: dict[str, str] = {}
        self._names: dict[str, str] = {}

    def for_name(self, name: str) -> str:
        """Return the name of an element or an attribute, or a stand-in for one such as ``@click``."""
        if _PLAIN_NAME.fullmatch(name):
            return name
        stand_in = self._stand_ins.setdefault(name, f"eduscrape-name-{len(self._stand_ins)}")
        self._names[stand_in] = name
        return stand_in

    def name_of(self, stand_in: str) -> str:
        return self._names.get(stand_in, stand_in)

    def restore_in_dom(self, root: etree._Element) -> None:
        """Put back what lxml lets a program write. That leaves out control characters and a few odd names."""
        for element in root.iter():
            if element.tag == "bdo" and _WRAPPER_MARK in element.attrib:
                element.tag = _WRAPPER_MARK
        etree.strip_tags(root, _WRAPPER_MARK)
        for element in root.iter():
            # Writing a text also joins the pieces that the wrappers left, which XPath would count apart.
            element.tail = element.tail and _CONTROL_STAND_IN.sub(_space_or_nothing, element.tail)
            if isinstance(element.tag, str):
                element.text = element.text and _CONTROL_STAND_IN.sub(_space_or_nothing, element.text)
                self._restore_tag(element)

    def _restore_tag(self, element: etree._Element) -> None:
        if element.tag in self._names:
            with suppress(ValueError):
                element.tag = self.name_of(str(element.tag))
        for name, value in element.items():
            if name in self._names or _CONTROL_STAND_IN.search(value):
                with suppress(ValueError):
                    del element.attrib[name]
                    element.set(self.name_of(name), _CONTROL_STAND_IN.sub(_space_or_nothing, value))


class RestoringTarget:
    """A parser target that hands another what the page itself has, in place of the stand-ins."""

    def __init__(self, target: Any, stand_ins: StandIns) -> None:
        self._target = target
        self._name_of = stand_ins.name_of
        self._in_wrapper = False

    def start(self, element: str, attributes: Mapping[str, str]) -> None:
        self._in_wrapper = element == "bdo" and _WRAPPER_MARK in attributes
        if not self._in_wrapper:
            restored = {self._name_of(name): _with_controls(value) for name, value in attributes.items()}
            self._target.start(self._name_of(element), restored)

    def end(self, element: str) -> None:
        if not self._in_wrapper:
            self._target.end(self._name_of(element))
        self._in_wrapper = False

    def data(self, text: str) -> None:
        self._target.data(_with_controls(text))

    def close(self) -> None:
        self._target.close()


def wrapped(text: str) -> str:
    """Return a text in an element, so that the parser opens no paragraph for it outside the body.

    Like bare text, ``<bdo>`` ends the head and no other element.
    """
    return f'<bdo {_WRAPPER_MARK}="">{text}</bdo>'


def without_controls(markup: str) -> str:
    """Return the markup with a private character for each control character, which the parser would drop."""
    return _CONTROL.sub(lambda control: chr(ord(control[0]) + _PRIVATE_PLANE), markup)


def _with_controls(text: str) -> str:
    return _CONTROL_STAND_IN.sub(lambda stand_in: chr(ord(stand_in[0]) - _PRIVATE_PLANE), text)


def _space_or_nothing(stand_in: re.Match[str]) -> str:
    return " " if _with_controls(stand_in[0]).isspace() else ""
