"""Two results of a section, of which only one was made with ``documents=yes``, ``render=auto`` or its ``links``.

One run then saw more than the other, and the difference is no change in the site.
"""

from eduscrape.results.record import SectionRecord


def has_documents_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    return ("documents" in one) != ("documents" in other) and bool(one.get("documents") or other.get("documents"))


def has_dead_links_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    """Whether the runs checked different links, and some item was lost by that in either."""
    if one.get("links", "off") == other.get("links", "off"):
        return False
    return any(finding["code"] == "link-broken" for record in (one, other) for finding in record["findings"])


def is_drawn_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    rendered = _rendered_alone(one, other)
    return rendered is not None and (
        bool(rendered["drawn_pages"]) or any(finding["code"] == "script-drawn" for finding in rendered["findings"])
    )


def is_found_by_browser_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    """Whether the browser may be why the two runs took different pages for the section, or one of them none."""
    rendered = _rendered_alone(one, other)
    if rendered is None or one["url"] == other["url"]:
        return False
    return bool(rendered["drawn_pages"]) or any(
        page["via"] in ("menu", "part") for page in rendered["pages"][:1] if rendered["url"]
    )


def _rendered_alone(one: SectionRecord, other: SectionRecord) -> SectionRecord | None:
    rendered = [record for record in (one, other) if "drawn_pages" in record]
    return rendered[0] if len(rendered) == 1 else None
