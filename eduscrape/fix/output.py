"""The files that ``fix`` hands over."""

from dataclasses import asdict
from hashlib import sha256
from typing import Any

import orjson

from eduscrape.fix.addresses import address_files
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.output_folder import MANIFEST, REVIEW
from eduscrape.fix.review.rendering import review_page
from eduscrape.fix.todo import todo_files
from eduscrape.fix.unified_diff import unified_diff

FORMAT = 1


def output_files(fixed: FixedSite) -> dict[str, bytes]:
    """Return each file by its path in the output folder."""
    files = {}
    patches = []
    for path, (old, new) in fixed.files.items():
        files[f"site/{path}"] = new.body
        patches.append(unified_diff(path, old.body, new.body))
    files["changes.patch"] = b"".join(patches)
    files |= todo_files(fixed)
    files |= address_files(fixed.site)
    files[REVIEW] = review_page(fixed, list(files))

    manifest = _summary(fixed)
    manifest["files"] = {path: sha256(body).hexdigest() for path, body in files.items()}
    files[MANIFEST] = orjson.dumps(manifest, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    return files


def _summary(fixed: FixedSite) -> dict[str, Any]:
    before, after = fixed.scores
    sections = [
        {
            "section": section.id,
            "status": checked.pages.status,
            "before": fixed.before[section].audit.score,
            "after": checked.audit.score,
        }
        for section, checked in fixed.after.items()
    ]
    return {
        "format": FORMAT,
        "site": fixed.site.address,
        "catalogue": fixed.site.catalogue.version,
        "profile": fixed.site.profile.name,
        "before": before,
        "after": after,
        "sections": sections,
        "changes": list(map(asdict, fixed.changes)),
        "skipped": list(map(asdict, fixed.skipped)),
    }
