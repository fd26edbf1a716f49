-- Version 1. A new file is made by this script and those of the later versions. docs/rankings.md describes the result.

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    run_id TEXT NOT NULL UNIQUE,
    checked_at TEXT NOT NULL,
    sites_listed INTEGER NOT NULL,
    sites_checked INTEGER NOT NULL,
    sections TEXT NOT NULL
);

CREATE TABLE site_keys (id INTEGER PRIMARY KEY, site_id TEXT NOT NULL UNIQUE);

-- A piece of JSON, compressed with zlib and stored once however many results have it.
CREATE TABLE contents (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, content BLOB NOT NULL);

-- The fields of a record that describe its run, as JSON.
CREATE TABLE stamps (id INTEGER PRIMARY KEY, content TEXT NOT NULL UNIQUE);

-- All that was found on a site, without the time. A site that has not changed keeps its state.
CREATE TABLE states (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    site TEXT NOT NULL,
    name TEXT,
    "group" TEXT,
    extra TEXT NOT NULL,
    catalogue TEXT NOT NULL,
    profile TEXT NOT NULL,
    scoring INTEGER NOT NULL,
    score REAL,
    disclosure REAL,
    provisional INTEGER NOT NULL,
    is_checked INTEGER NOT NULL
);

CREATE TABLE state_sections (
    state INTEGER NOT NULL REFERENCES states,
    position INTEGER NOT NULL,
    section TEXT NOT NULL,
    status TEXT NOT NULL,
    score REAL,
    disclosure REAL,
    with_records INTEGER NOT NULL,
    head INTEGER NOT NULL REFERENCES contents,
    data INTEGER NOT NULL REFERENCES contents,
    PRIMARY KEY (state, position)
) WITHOUT ROWID;

CREATE TABLE results (
    site INTEGER NOT NULL REFERENCES site_keys,
    run INTEGER NOT NULL REFERENCES runs,
    state INTEGER NOT NULL REFERENCES states,
    checked_at TEXT NOT NULL,
    times TEXT NOT NULL,
    stamps TEXT NOT NULL,
    PRIMARY KEY (site, run)
) WITHOUT ROWID;

CREATE VIEW scores AS
SELECT run_id, results.checked_at, site_id, name, score, disclosure, provisional, "group", catalogue, profile, scoring
FROM results
JOIN runs ON runs.id = run JOIN site_keys ON site_keys.id = results.site JOIN states ON states.id = state;

CREATE VIEW section_scores AS
SELECT run_id, results.checked_at, site_id, section, status, score, disclosure
FROM results
JOIN runs ON runs.id = run JOIN site_keys ON site_keys.id = site JOIN state_sections USING (state);

CREATE VIEW sites AS
SELECT site_id, states.site, name, "group", extra
FROM site_keys
JOIN states ON states.id = (SELECT state FROM results WHERE results.site = site_keys.id ORDER BY checked_at DESC LIMIT 1);

-- Which records the rows of each table below were made from.
CREATE TABLE table_sources (
    site_id TEXT NOT NULL,
    "table" TEXT NOT NULL,
    data INTEGER NOT NULL REFERENCES contents,
    PRIMARY KEY (site_id, "table")
) WITHOUT ROWID;

CREATE TABLE people (
    site_id TEXT NOT NULL,
    name TEXT NOT NULL,
    has_degree INTEGER,
    degree TEXT,
    title TEXT,
    post TEXT,
    experience REAL,
    mentions INTEGER NOT NULL
);
CREATE INDEX people_by_site ON people (site_id);

CREATE TABLE vacancies (
    site_id TEXT NOT NULL,
    code TEXT,
    programme TEXT,
    places INTEGER,
    profile TEXT,
    level TEXT,
    form TEXT,
    year_of_study INTEGER,
    federal INTEGER,
    regional INTEGER,
    local INTEGER,
    paid INTEGER
);
CREATE INDEX vacancies_by_site ON vacancies (site_id);

CREATE TABLE founders (site_id TEXT NOT NULL, name TEXT NOT NULL, address TEXT, phone TEXT, email TEXT, website TEXT);
CREATE INDEX founders_by_site ON founders (site_id);
