-- From version 2 to version 3, which adds the items. `history add` fills them in for the sites that are already there.

-- Which result the items of each section were taken from.
CREATE TABLE item_sources (
    site INTEGER NOT NULL REFERENCES site_keys,
    section TEXT NOT NULL,
    state INTEGER NOT NULL REFERENCES states,
    head INTEGER NOT NULL REFERENCES contents,
    PRIMARY KEY (site, section)
) WITHOUT ROWID;

CREATE TABLE site_items (
    site INTEGER NOT NULL REFERENCES site_keys,
    section TEXT NOT NULL,
    tag TEXT NOT NULL,
    state TEXT,
    reason TEXT,
    PRIMARY KEY (site, section, tag)
) WITHOUT ROWID;

CREATE VIEW items AS
SELECT site_id, name, profile, section, tag, site_items.state, reason
FROM site_items
JOIN item_sources USING (site, section)
JOIN site_keys ON site_keys.id = site_items.site JOIN states ON states.id = item_sources.state;
