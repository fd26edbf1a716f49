"""Names, reasons and numbers as a reader of one language expects them."""

from collections.abc import Mapping

from eduscrape.audit.record_parts import ChecklistItem, round_score
from eduscrape.audit.wording import messages
from eduscrape.catalogue.loading import built_in_versions, load_catalogue
from eduscrape.files.packaged import packaged_yaml
from eduscrape.results.summary import Doubt, SiteResult


def section_title(section_id: str, lang: str, version: str | None = None) -> str:
    if version in built_in_versions():
        section = load_catalogue(version).sections.get(section_id)
        if section:
            return section.title[lang]
    known = packaged_yaml("glossary", "sections.yaml").get(section_id)
    return str(known["title"][lang]) if known else section_id


def short_title(section_id: str, lang: str) -> str:
    known = packaged_yaml("glossary", "sections.yaml").get(section_id)
    return str(known["short"][lang]) if known else section_id


def tag_label(tag: str, lang: str, version: str | None = None) -> str:
    if version in built_in_versions():
        entries = load_catalogue(version).entries_by_name.get(tag)
        if entries:
            return entries[0].label[lang]
    return str(packaged_yaml("glossary", "tags.yaml").get(tag, {}).get(lang, tag))


def section_clause(section_id: str, lang: str, version: str) -> str | None:
    """Return the clause of the regulator's order that asks for the section, if we know it."""
    for edition in packaged_yaml("glossary", "clauses.yaml"):
        clause = edition["clauses"].get(section_id)
        if clause and version in edition["catalogues"]:
            return str(messages(lang)["report"]["clause"].format(clause=clause, order=edition["order"]))
    return None


def item_clause(item: ChecklistItem, lang: str) -> str | None:
    return str(messages(lang)["report"]["item_clause"].format_map(item)) if "clause" in item else None


def reason_title(item: ChecklistItem, lang: str) -> str | None:
    """Return why the item is lacking or unknown, or None if it is published, or was stored with no reason."""
    reason = item.get("reason")
    if reason == "conditional" and "clause" not in item:
        return str(messages(lang)["report"]["no_known_clause"])
    return messages(lang)["reasons"].get(reason, {}).get("title", reason) if reason else None


def item_title(parent: str | None, tag: str, lang: str, version: str | None = None) -> str:
    """Return an item's label, and for a field also its row's."""
    label = tag_label(tag, lang, version)
    return f"{label} ({tag_label(parent, lang, version).lower()})" if parent else label


def word_correction(item: ChecklistItem, lang: str) -> str | None:
    """Return what a person has decided about the item, who, and why."""
    correction = item.get("correction")
    if not correction:
        return None
    verdict = messages(lang)["verdicts"].get(correction["verdict"], correction["verdict"])
    return " — ".join(filter(None, (verdict, correction["by"], correction["note"])))


def word_doubt(doubt: Doubt, lang: str) -> tuple[str, str]:
    """Return how many items a reason leaves unknown and where, and what would settle them."""
    texts = messages(lang)
    reason = texts["reasons"].get(doubt.reason, texts["reasons"]["unread"])
    count = sum(map(len, doubt.items.values()))
    sections = ", ".join(short_title(section, lang) for section in doubt.items)
    return texts["report"]["doubt"].format(reason=reason["title"], count=count, sections=sections), reason["advice"]


def what_would_settle(site: SiteResult, lang: str) -> str | None:
    """Return a line for each reason, or None if nothing is in doubt."""
    return "\n".join(" ".join(word_doubt(doubt, lang)) for doubt in site.doubts) or None


def profile_title(name: str, lang: str) -> str:
    return str(messages(lang)["profiles"].get(name, name))


def number(value: float | None, lang: str) -> str:
    """Return the number to one decimal, without a trailing zero."""
    if value is None:
        return "–"
    text = f"{value:.1f}".removesuffix(".0")
    return text.replace(".", ",") if lang == "ru" else text


def span(least: float | None, most: float | None, lang: str) -> str:
    """Return a figure, or the range that it lies in."""
    if least is None or most is None or most == least:
        return number(least, lang)
    return f"{number(least, lang)}–{number(most, lang)}"


def signed(value: float | None, lang: str) -> str:
    if value == 0:
        return "0"
    sign = "+" if value and value > 0 else ""
    return sign + number(value, lang)


def percent(share: float, lang: str) -> str:
    return f"{number(round_score(100 * share), lang)}%"


def score_colour(least: float | None, most: float | None = None) -> str:
    """Return the colour class of a figure. A range has none unless all of it has one."""
    if least is None or (most is not None and score_colour(most) != score_colour(least)):
        return "none"
    if least >= 90:
        return "good"
    return "fair" if least >= 50 else "poor"


def place_in_file(evidence: Mapping[str, object], lang: str) -> str | None:
    """Return a PDF's page, a Word file's row or a sheet's cell."""
    wordings: dict[str, str] = messages(lang)["file_places"]
    return next((wording.format_map(evidence) for key, wording in wordings.items() if key in evidence), None)
