"""The view ``items``: each site's stand-alone tags and row tags, as they last were."""

import sqlite3

from eduscrape.results.history.contents import load_content

# The best comes last. A site that has never had a final result still gives the sections that were read whole.
_GOOD_SECTIONS = """
    SELECT section, state, head FROM results JOIN states ON states.id = state JOIN state_sections USING (state)
    WHERE results.site = ? AND (state_sections.score IS NOT NULL OR status = 'not_applicable')
    ORDER BY provisional DESC, checked_at, run
"""


def refresh_items(database: sqlite3.Connection, site: int) -> None:
    latest = {section: (state, head) for section, state, head in database.execute(_GOOD_SECTIONS, (site,))}
    heads = dict(database.execute("SELECT section, head FROM item_sources WHERE site = ?", (site,)))
    for section, (state, head) in latest.items():
        database.execute("REPLACE INTO item_sources VALUES (?, ?, ?, ?)", (site, section, state, head))
        if heads.get(section) == head:
            continue
        items = [item for item in load_content(database, head).get("checklist", ()) if item["parent"] is None]
        database.execute("DELETE FROM site_items WHERE site = ? AND section = ?", (site, section))
        database.executemany(
            "INSERT INTO site_items VALUES (?, ?, ?, ?, ?)",
            [(site, section, item["tag"], item.get("state"), item.get("reason")) for item in items],
        )


def fill_items(database: sqlite3.Connection) -> None:
    """Give their items to the sites that were stored before the history had any."""
    for [site] in database.execute("SELECT id FROM site_keys EXCEPT SELECT site FROM item_sources").fetchall():
        refresh_items(database, site)
