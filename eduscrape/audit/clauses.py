"""The clauses that findings about the law cite."""

from collections.abc import Mapping
from typing import Any

from eduscrape.audit.wording import languages, messages
from eduscrape.files.packaged import packaged_yaml


def requirements(name: str) -> Any:
    return packaged_yaml("glossary", "requirements.yaml")[name]


def citation(rule: Mapping[str, Any]) -> dict[str, str]:
    """Return the rule's act and clause in each language, as a finding's ``clause`` parameter."""
    return {lang: messages(lang)["acts"][rule["act"]].format_map(rule) for lang in languages()}


def clause_of(code: str) -> dict[str, str]:
    return citation(requirements("clauses")[code])
