"""The parts of a page's file that a server or a template engine runs, and that no visitor is sent."""

import re
from collections.abc import Iterator

_STATIC_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml")
_PROGRAM_SUFFIXES = (".php", ".phtml", ".asp", ".aspx", ".jsp")
_FLAGS = re.IGNORECASE | re.DOTALL | re.VERBOSE

_STRING = rb"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
# In a string, a heredoc or a block comment, «?>» ends nothing.
_PHP_PIECE = (
    _STRING
    + rb"""
    | /\*.*?(?:\*/|\Z)
    | (?://|\#(?!\[))(?:(?!\?>)[^\r\n])*+
    | <<<[ \t]*['"]?(?P<label>\w+)['"]?\r?\n(?:.*?\n)??[ \t]*(?P=label)\b
    """
)
_PHP = rb"<\?(?!xml|import\b) (?:" + _PHP_PIECE + rb"| (?!\?>).)*+ (?:\?>|\Z)"
_PROGRAM = re.compile(_PHP + rb"| <%--.*?(?:--%>|\Z) | <%.*?(?:%>|\Z)", _FLAGS)
_LONG_PHP_TAG = re.compile(rb"<\?(?:php\s|=)", re.IGNORECASE)
# A statement that prints one string with no variable in it. The other pieces are matched so as to be passed over.
_ECHO = re.compile(
    rb"""(?:\becho|\bprint|\A<\?=)[\s(]*+ (?:'(?P<single>(?:[^'\\]|\\.)*+)'|"(?P<double>(?:[^"\\$]|\\.)*+)")
    (?=[\s)]*+(?:;|\?>)) |"""
    + _PHP_PIECE,
    _FLAGS,
)
_ESCAPE = re.compile(rb"\\[nrt]|\\(?=['\"$])")
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))

_TEMPLATE = re.compile(
    rb"""
      # Braces mean something else in scripts and styles, and nothing is ever added there.
      <(?P<passed_over>script|style)\b(?![^>]*\brunat\s*=).*?(?:</(?P=passed_over)|\Z)
      # Front matter.
    | \A(?P<fence>---|\+\+\+)[ \t]*\r?\n.*?\n(?P=fence)
      # Jinja, Django, Twig and Liquid. What stands between these pairs is a string to the engine.
    | \{%[-+~\s]*(?P<pair>comment|blocktrans|blocktranslate|capture|filter|apply|trans(?=[-\s]*%|\s+\w)
        |set(?=\s+\w+[-\s]*%))\b.*?\{%[-+~\s]*end(?P=pair)\b.*?%\}
    | \{%(?:"""
    + _STRING
    + rb"""|(?!%\}).)*+(?:%\}|\Z)
    | \{\{!--.*?(?:--\}\}|\Z)
    | \{\{(?:"""
    + _STRING
    + rb"""|(?!\}\}).)*+(?:\}\}|\Z)
    | \{\#.{0,20000}?\#\}
      # Smarty, Blade, Razor, MODX, and expressions of JSP and FreeMarker.
    | \{\*.{0,20000}?\*\} | \{php\}.*?(?:\{/php\}|\Z)
    | \{(?:\$|/?(?:if|else|elseif|foreach|section|include)\b)[^{}]*+\}
    | \{!!.*?(?:!!\}|\Z) | (?<![\w.])@php\b.*?(?:@endphp|\Z)
    | (?<![\w.])@(?:(?:if|elseif|unless|foreach|for|include|yield)\s*\([^\r\n]*\)|(?:else|end[a-z]+)\b|Model\.)
    | \[\[[!*+$~%a-z].{0,20000}?\]\] | \$\{[^{}]*+\}
      # Server-side includes, and the elements of ASP.NET, JSP, ColdFusion, FreeMarker and Thymeleaf.
    | <!--\#.*?(?:-->|\Z)
    | </?(?:asp:|jsp:|c:|fmt:|cf[a-z]|[\#@][a-z])[^>]*+>
    | <[a-z][^<>]*?\s(?:runat|th:[a-z]+)\s*=[^>]*+>
    """,
    _FLAGS,
)


def find_server_code(source: bytes) -> list[tuple[int, int]]:
    """Return the start and end of each piece of code, in any language that we know. Two pieces may overlap."""
    programs = [found.span() for found in _PROGRAM.finditer(source)]
    rest = _PROGRAM.sub(lambda found: found[0].translate(_BLANKS), source)
    templates = [found.span() for found in _TEMPLATE.finditer(rest) if not found["passed_over"]]
    return sorted([*programs, *templates])


def as_served(body: bytes, path: str) -> bytes:
    """Return a file as a server would send it, so far as that can be told without running it.

    PHP, ASP and JSP become spaces, except for the plain strings that PHP prints. Every other byte keeps its place.
    """
    name = path.lower()
    if not name.endswith(_STATIC_SUFFIXES + _PROGRAM_SUFFIXES):
        return body
    served = bytearray(body)
    for code in _PROGRAM.finditer(body):
        # In an HTML file, the short forms may belong to a template that a script fills.
        if name.endswith(_STATIC_SUFFIXES) and not _LONG_PHP_TAG.match(code[0]):
            continue
        served[code.start() : code.end()] = code[0].translate(_BLANKS)
        for offset, text in _printed_strings(code[0]):
            start = code.start() + offset
            served[start : start + len(text)] = text
    return bytes(served)


def _printed_strings(code: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each string's offset in the code, and its text with spaces in place of its escapes."""
    for statement in _ECHO.finditer(code):
        for quoting in ("single", "double"):
            if statement[quoting]:
                yield statement.start(quoting), _ESCAPE.sub(lambda escape: b" " * len(escape[0]), statement[quoting])
