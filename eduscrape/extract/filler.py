"""Text and links that stand where a value is yet to be written."""

import re
from functools import cache

from eduscrape.catalogue.phrases import pattern, words

_SEARCHED_TEXT = 250


def is_dummy(text: str) -> bool:
    """Return whether the text is dots, a template's prompt or lorem ipsum."""
    start = text[:_SEARCHED_TEXT].lower()
    if pattern("values.filler").match(start):
        return True
    return any(dummy in start for dummy in words("values.dummy_text"))


def is_excuse(folded: str) -> bool:
    """Return whether the text only says why the value is not here: it is promised, withheld or left to a script."""
    return _is_promise(folded) or _is_withheld(folded) or is_cloak(folded)


def is_cloak(folded: str) -> bool:
    """Return whether it is the notice that stands in place of an e-mail address until a script writes it."""
    return len(folded) <= _SEARCHED_TEXT and pattern("values.cloak").search(folded) is not None


def _is_promise(folded: str) -> bool:
    """Return True for «Раздел в разработке», but not for «Участие в разработке программ»."""
    return _promise().fullmatch(folded + " ") is not None


def _is_withheld(folded: str) -> bool:
    """Return True for «Для просмотра войдите на сайт», but not for «Доступ к библиотеке открыт после регистрации»."""
    if len(folded) > _SEARCHED_TEXT or not pattern("values.withheld", r"\b{0}\b").search(folded):
        return False
    rest = pattern("values.withheld", r"\b{0}\b").sub(" ", folded)
    return all(map(pattern("values.withheld_padding").fullmatch, rest.split()))


def is_dummy_link(href: str) -> bool:
    return pattern("values.filler_link").search(href.strip()) is not None


@cache
def _promise() -> re.Pattern[str]:
    promise, subject, padding = (
        pattern(f"values.{key}").pattern for key in ("promise", "promise_subject", "promise_padding")
    )
    # The subject may have a topic: «информация о стипендиях уточняется».
    topic = r"(?:(?:о|об|по) (?:[^\W\d]+ ){1,4})?"
    before, after = f"(?:{padding} ){{0,4}}", f"(?:(?:{padding}|{subject}|{promise}) ){{0,6}}"
    return re.compile(f"{before}(?:{subject} {topic}{before})?{promise} {after}")
