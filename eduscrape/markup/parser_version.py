"""libxml2 tokenizes HTML as a browser does only since 2.14, and lxml's wheels for Windows bundle an older one."""

from lxml import etree

_HTML5_TOKENIZER_SINCE = (2, 14)


def old_parser_warning() -> str | None:
    if etree.LIBXML_VERSION >= _HTML5_TOKENIZER_SINCE:
        return None
    return (
        f"warning: lxml here uses libxml2 {'.'.join(map(str, etree.LIBXML_VERSION))}, which counts tags that a browser "
        "takes for text, as inside <textarea>. Scores of such pages may be wrong. Use an lxml built with libxml2 2.14 "
        "or later (see docs/checking.md)"
    )
