"""The tokens of an HTML source, cut as the standard's tokenizer cuts them."""

import re
from collections.abc import Iterator

_ATTRIBUTES = rb"""(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]*+))*+"""
_COMMENT = rb"<!--(?:-?>|(?P<comment>.*?)(?:--!?>|\Z))"
# An element whose content is not markup is one token, with its start tag and its end tag.
_RAW_ELEMENT = (
    rb"<(?P<raw>script|style|textarea|title|iframe|noembed|noframes|xmp)(?=[\s/>])" + _ATTRIBUTES + rb">?"
    rb"(?P<content>(?:[^<]++|<(?!/(?P=raw)[\s/>]))*+)(?:<[^>]*>?)?"
)
_TAG = rb"<(?P<name>[a-z][^\s/>]*+)" + _ATTRIBUTES + rb">?|</[a-z]" + _ATTRIBUTES + rb">?"
_DECLARATION = rb"<[!?/](?P<declaration>[^>]*)>?"
_TEXT = rb"(?P<text>(?:[^<]++|<(?![a-z!?/]))++)"

TOKEN = re.compile(b"|".join((_COMMENT, _RAW_ELEMENT, _TAG, _DECLARATION, _TEXT)), re.IGNORECASE | re.DOTALL)
START_TAG = re.compile(rb"<" + _ATTRIBUTES + rb">")
_ATTRIBUTE = re.compile(rb"""([^\s/>][^\s/>=]*+)(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]*+))?""")


def attribute_names(token: re.Match[bytes]) -> Iterator[tuple[bytes, int]]:
    """Yield the name, in lower case, and the offset of each attribute of a token that is or has a start tag."""
    if token["name"]:
        start, end = token.end("name"), token.end()
    elif token["raw"]:
        start, end = token.end("raw"), token.start("content")
    else:
        return
    for attribute in _ATTRIBUTE.finditer(token.string, start, end):
        yield attribute[1].lower(), attribute.start()
