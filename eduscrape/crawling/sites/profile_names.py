"""The profile that a site list means by a type of institution."""

from functools import lru_cache

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.catalogue.profiles import built_in_profiles
from eduscrape.exceptions import InputError

_WHOLE_WORDS = r"\b{0}\b"


@lru_cache(maxsize=256)
def built_in_profile(text: str) -> str | None:
    kinds = [kind for kind in (*built_in_profiles(), "other") if _without(kind, fold(text)) != fold(text)]
    if "other" in kinds:
        raise InputError(f"no built-in profile fits {text!r}; write the nearest one, or a YAML file")
    if kinds[1:]:
        raise InputError(f"{text!r} may be {' or '.join(kinds)}; write one of them")
    return kinds[0] if kinds else None


def is_only_a_profile(text: str) -> bool:
    """True of a type or a profile's file, and false of an institution's name that includes its type."""
    rest = fold(text)
    for kind in built_in_profiles():
        rest = _without(kind, rest)
    return text.endswith((".yaml", ".yml")) or (rest != fold(text) and not _without("neutral", rest).strip())


def _without(kind: str, folded: str) -> str:
    return pattern(f"profile_names.{kind}", _WHOLE_WORDS).sub("", folded)
