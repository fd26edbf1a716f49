"""Running ``fix``, and reading the ``review.html`` that it writes."""

import json
import re
from collections import Counter
from types import SimpleNamespace

from selectolax.lexbor import LexborHTMLParser

from eduscrape.files.decoding import decode
from tests.support.commands import scrapy
from tests.support.pages import credits_of


def run_fix(site, folder, *words, lang="en"):
    """Return the keys of ``fix.json``, with the output's folder and its parsed review."""
    quick = ("-s", "DOWNLOAD_DELAY=0", "-s", "RETRY_ENABLED=0")
    run = scrapy("fix", site, "-o", folder, "--lang", lang, *quick, *words)
    assert run.status == 0, run.err
    review, summary = folder / "review.html", json.loads((folder / "fix.json").read_bytes())
    return SimpleNamespace(folder=folder, review=review, html=LexborHTMLParser(review.read_bytes()), **summary)


def texts(node, selector):
    return [" ".join(found.text().split()) for found in node.css(selector)]


def fragments(result):
    """For each section and changed page, its source and the pieces of code that the review gives."""
    for section in result.html.css("details.section"):
        for article in section.css("article"):
            source = decode((result.folder / "site" / texts(article, "h4")[0]).read_bytes()).utf_8.decode()
            pieces = [code.text() for code in article.css("textarea")]
            yield section.id.removeprefix("section-"), re.sub("\r\n?", "\n", source), pieces


def assert_fragments_score_as_their_pages(result):
    seen = set()
    for section, source, pieces in fragments(result):
        assert pieces
        assert all(piece in source for piece in pieces)
        # As an editor takes it: what is not well nested is mended or dropped.
        pasted = "".join(LexborHTMLParser(f"<body>{piece}").body.inner_html for piece in pieces)
        assert credits_of(section, pasted, result.profile) == credits_of(section, source.encode(), result.profile)
        seen.add(section)
    assert seen == {change["section"] for change in result.changes}


def assert_every_change_is_named(result):
    for section in result.html.css("details.section"):
        made = Counter(c["tag"] for c in result.changes if f"section-{c['section']}" == section.id)
        named = Counter(texts(section, ".tag:not(.old) code"))
        left_out = sum(int(re.findall(r"\d+", note)[1]) for note in texts(section, ".left-out"))
        assert (made - named).total() <= left_out, (section.id, made - named)
