-- From version 1 to version 2, which adds the upper bound of disclosure. It is null for results that were stored without one.

ALTER TABLE states ADD COLUMN disclosure_max REAL;

ALTER TABLE state_sections ADD COLUMN disclosure_max REAL;

DROP VIEW scores;

CREATE VIEW scores AS
SELECT run_id, results.checked_at, site_id, name, score, disclosure, provisional, "group", catalogue, profile, scoring,
    disclosure_max
FROM results
JOIN runs ON runs.id = run JOIN site_keys ON site_keys.id = results.site JOIN states ON states.id = state;

DROP VIEW section_scores;

CREATE VIEW section_scores AS
SELECT run_id, results.checked_at, site_id, section, status, score, disclosure, disclosure_max
FROM results
JOIN runs ON runs.id = run JOIN site_keys ON site_keys.id = site JOIN state_sections USING (state);
