"""Wording in the user's language, from ``config/messages``."""

import locale
import os
from functools import cache
from typing import Any

from eduscrape.audit.record_parts import Finding
from eduscrape.files.packaged import packaged_names, packaged_yaml
from eduscrape.files.urls import without_folder_url


@cache
def languages() -> tuple[str, ...]:
    return tuple(packaged_names("messages"))


def default_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    try:
        named = named or locale.getlocale()[0] or ""  # Windows has no such variables, and says "Russian_Russia".
    except ValueError:
        named = ""
    return next((lang for lang in languages() if named.lower().startswith(lang)), "en")


@cache
def messages(lang: str) -> Any:
    """Return the files of a language as one mapping."""
    files = (packaged_yaml("messages", lang, f"{name}.yaml") for name in packaged_names(f"messages/{lang}"))
    return {key: texts for file in files for key, texts in file.items()}


def word_finding(finding: Finding, lang: str) -> tuple[str, str]:
    """Return the message and the fix, from the code and parameters alone. Any HTML follows the fix's first line."""
    texts, params = messages(lang), finding["params"]
    try:
        templates = texts["findings"][finding["code"]]
        templates = templates | templates.get("variants", {}).get(params.get("variant"), {})
        values = {key: _worded(value, lang) for key, value in {**finding, **params}.items() if key != "examples"}
        if "outcome" in params:
            values["cause"] = word_outcome(params["outcome"], params.get("http_status"), lang)
            templates = templates | {"fix": texts["outcome_fixes"].get(params["outcome"], templates["fix"])}
        if "kind" in params:
            values["kind"] = texts["kinds"][params["kind"]]
        message, fix = templates["message"].format_map(values), templates["fix"].format_map(values)
        if "unread_pages" in params:
            message += " " + texts["unread_pages"].format_map(values)
        for key in ("movable", "formerly_in", "not_published"):
            if key in params:
                fix = f"{texts[key].format_map(values)} {fix}"
    except (KeyError, TypeError):  # A finding that another release stored.
        return finding["message"], finding["fix"]
    message, fix = without_folder_url(message), without_folder_url(fix)
    return message, "\n".join(filter(None, (fix, str(params.get("html", "")))))


def word_outcome(outcome: str, http_status: int | None, lang: str) -> str:
    cause: str = messages(lang)["outcomes"].get(outcome, outcome)
    return f"{cause} (HTTP {http_status})" if http_status and http_status >= 400 else cause


def _worded(value: Any, lang: str) -> Any:
    if isinstance(value, dict):
        return value.get(lang)
    return ", ".join(map(str, value)) if isinstance(value, list) else value
