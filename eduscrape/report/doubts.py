"""What would settle a site's disclosure, in words."""

from eduscrape.audit.wording import messages
from eduscrape.report.formatting import short_title
from eduscrape.results.summary import Doubt, SiteResult


def word_doubt(doubt: Doubt, lang: str) -> tuple[str, str]:
    """How many items a reason leaves unknown and where, and what would settle them."""
    texts = messages(lang)
    reason = texts["reasons"].get(doubt.reason, texts["reasons"]["unread"])
    count = sum(map(len, doubt.items.values()))
    sections = ", ".join(short_title(section, lang) for section in doubt.items)
    return texts["report"]["doubt"].format(reason=reason["title"], count=count, sections=sections), reason["advice"]


def what_would_settle(site: SiteResult, lang: str) -> str | None:
    """A line for each reason, or None if nothing is in doubt."""
    return "\n".join(" ".join(word_doubt(doubt, lang)) for doubt in site.doubts) or None
