"""What an institution is called, and what its files are."""

import hashlib
import re

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.phrases import phrase
from eduscrape.extract.records import STANDALONE_TYPE
from eduscrape.files.local import not_a_device
from eduscrape.results.summary import SiteResult


def stated_name(site: SiteResult, longest: int) -> str | None:
    """Return what the institution calls itself on its own pages: its full name, or else its short one."""
    rows = []
    for record in site.records:
        rows += [row for row in record["records"] if row["type"] == STANDALONE_TYPE]
    for tag in phrase("markup.name_tags"):
        for row in rows:
            name = row["fields"].get(tag)
            if name and len(name) <= longest and not declares_absence(name):
                return name
    return None


def file_name(site_id: str, suffix: str) -> str:
    """Return a name that is safe everywhere, and that two sites never share."""
    safe = re.sub(r"[^\w.-]+", "-", site_id)[:60].strip("-.")
    return not_a_device(f"{safe}-{hashlib.sha256(site_id.encode()).hexdigest()[:8]}{suffix}")
