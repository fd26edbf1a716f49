"""The tokens of an HTML source, cut as the standard's tokenizer cuts them."""

import re

_ATTRIBUTES = rb"""(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+'|[^\s>]*+))*+"""
TOKEN = re.compile(
    rb"<!--(?:-?>|.*?(?:--!?>|\Z))"
    rb"|<(?P<raw>script|style|textarea|title|iframe|noembed|noframes)(?=[\s/>]).*?(?:</(?P=raw)(?=[\s/>])[^>]*>|\Z)"
    rb"|<(?P<name>[a-z][^\s/>]*+)" + _ATTRIBUTES + rb">?|</[a-z]" + _ATTRIBUTES + rb">?|<[!?/][^>]*>?"
    rb"|(?P<text>(?:[^<]++|<(?![a-z!?/]))++)",
    re.IGNORECASE | re.DOTALL,
)
START_TAG = re.compile(rb"<" + _ATTRIBUTES + rb">")
