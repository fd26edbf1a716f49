"""The session ids and form tokens that a live site gave the crawler, which must not be published."""

import re
from collections.abc import Iterable, Iterator

from eduscrape.layout.html.tokens import TOKEN

_VALUE = rb"[\w%+/=.:,~-]"
_SESSION_WORD = rb"csrf|xsrf|sess(?:ion)?[_-]?id|nonce|authenticity|(?:form|security|verification)[_-]?token|\b_token"
_SESSION_NAME = rb"(?:" + _SESSION_WORD + rb")[\w-]{0,40}"
# As a script, JSON or an attribute writes it.
_NAMED_VALUE = re.compile(_SESSION_NAME + rb"""["']?\s*[:=]\s*["'](""" + _VALUE + rb"+)", re.IGNORECASE)
_SCRIPT_TOKEN = re.compile(rb"""(?:token|session)["']?\s*[:=]\s*["'](""" + _VALUE + rb"+)", re.IGNORECASE)
_FIELD_NAME = re.compile(rb"sess|token|csrf|xsrf|nonce|captcha|^sid$|^__[a-z]+$|form_?(?:build_id|key)", re.IGNORECASE)
_ATTRIBUTE = re.compile(rb"""\s(name|value|content|type)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_QUERY = re.compile(rb"""\?([\w.%\[\]-]++=[^\s"'<>#?\\]*+)""")
_JOINT = re.compile(rb"(&amp;|&#0?38;|&)")
_PATH_SESSION = re.compile(rb";jsessionid=[\w.!-]*", re.IGNORECASE)
_SESSION_PARAMETER = re.compile(_SESSION_NAME + rb"=|^sid=\w{20}", re.IGNORECASE)
_RANDOM = re.compile(rb"(?=.*\d)(?=.*[a-z])[\w+=-]{16,}", re.IGNORECASE)
# A shorter value, or a plain word or number, may stand anywhere on a page and mean something else.
_DISTINCTIVE = re.compile(rb"(?=.*\d)(?=.*[a-z]).{6,}|.{10,}", re.IGNORECASE)
_SESSION_COOKIE = re.compile(r"sess|token|csrf|xsrf|sid|auth", re.IGNORECASE)


class SessionTokens:
    """A token is known by its name, by being a cookie's value, or by looking random in a hidden field."""

    def __init__(self, pages: Iterable[bytes], cookies: Iterable[tuple[str, str]]) -> None:
        found: set[bytes] = set()
        for page in pages:
            found.update(_named_tokens(page))
        for name, value in cookies:
            if _SESSION_COOKIE.search(name) or _RANDOM.fullmatch(value.encode()):
                found.add(value.encode())
        self._known = set(filter(_DISTINCTIVE.fullmatch, found))

    def remove_from_page(self, page: bytes) -> bytes:
        """Return the page without its tokens. Its lines stay, and so does the length of its text."""
        present = sorted((value for value in self._known if value in page), key=len, reverse=True)

        def cleaned(token: re.Match[bytes]) -> bytes:
            if token["text"]:
                text = token[0]
                for value in present:
                    text = text.replace(value, b"*" * len(value))
                return text
            markup = self._without_parameters(_without_field_token(token))
            for value in present:
                markup = markup.replace(value, b"")
            return markup

        return TOKEN.sub(cleaned, page)

    def remove_from_address(self, url: str) -> str:
        return self._without_parameters(url.encode()).decode()

    def _without_parameters(self, text: bytes) -> bytes:
        return _QUERY.sub(self._cleaned_query, _PATH_SESSION.sub(b"", text))

    def _cleaned_query(self, query: re.Match[bytes]) -> bytes:
        parts = [b"?", *_JOINT.split(query[1])]
        kept: list[bytes] = []
        for joint, parameter in zip(parts[::2], parts[1::2], strict=True):
            if parameter.partition(b"=")[2] not in self._known and not _SESSION_PARAMETER.search(parameter):
                kept += [joint if kept else b"?", parameter]
        return b"".join(kept)


def _named_tokens(page: bytes) -> Iterator[bytes]:
    for token in TOKEN.finditer(page):
        if token["text"]:
            continue
        yield from _NAMED_VALUE.findall(token[0])
        if token["raw"]:
            yield from _SCRIPT_TOKEN.findall(token[0])
        field = _hidden_field(token)
        if _FIELD_NAME.search(field.get(b"name", b"")):
            yield field.get(b"value") or field.get(b"content", b"")


def _hidden_field(token: re.Match[bytes]) -> dict[bytes, bytes]:
    """Return the attributes of a hidden ``<input>`` or a ``<meta>``, and none for any other token."""
    element = (token["name"] or b"").lower()
    if element not in (b"input", b"meta"):
        return {}
    attributes = {name.lower(): b"".join(value) for name, *value in _ATTRIBUTE.findall(token[0])}
    if element == b"input" and attributes.get(b"type", b"").lower() != b"hidden":
        return {}
    return attributes


def _without_field_token(token: re.Match[bytes]) -> bytes:
    """Return the tag with its token emptied. Joomla writes the token as the field's name."""
    field = _hidden_field(token)
    if not field:
        return token[0]
    has_token_name = _FIELD_NAME.search(field.get(b"name", b"")) is not None

    def emptied(attribute: re.Match[bytes]) -> bytes:
        name = attribute[1].lower()
        is_random = b"type" in field and _RANDOM.fullmatch(field[name])
        if (name in (b"value", b"content") and has_token_name) or (is_random and not has_token_name):
            return b' %s=""' % name
        return attribute[0]

    return _ATTRIBUTE.sub(emptied, token[0])
