statuses:
  checked: checked
  incomplete: incomplete
  missing: not found
  unreachable: unreachable
  not_applicable: not applicable

severities: {error: error, warning: warning, notice: notice}

skip_reasons:
  unknown: not in this version
  wrong_parent: outside its row
  not_used: not used by this profile
  other_section: of another section

columns:
  rank: Rank
  site: Site
  site_id: Site id
  name: Name
  group: Group
  profile: Profile
  catalogue: Version
  checked_at: Checked
  score: Score
  provisional: Provisional
  absent_share: Declared absent, %
  hidden_share: Hidden, %
  errors: Errors
  warnings: Warnings
  section: Section
  status: Status
  parent: Row tag
  tag: Tag
  tags: Tags
  count: Count
  credit: Credit
  code: Code
  severity: Severity
  points: Points
  message: What is wrong
  fix: How to fix it
  url: Page
  line: Line
  snippet: Snippet
  source: Source
  links: Links
  pages: Pages
  via: Reached by
  outcome: Outcome
  fault: Fault
  sites: Sites
  ranked: With a final score
  mean: Mean score
  median: Median
  lowest: Lowest

sheets: {summary: summary, findings: findings, tags: tags, groups: groups, faults: faults}

report:
  title: Check of the section “Information about the institution”
  out_of: out of 100
  no_score: No score
  disclaimer: >-
    The score is eduscrape's own measure of how much of the recommended markup is present and filled. It is not the
    regulator's. The tags are advice, not law: “not found” means that the robot will not find it.
  second_hand: Version 10.0.0 of the recommendations is known only second-hand.
  provisional: "Provisional: some pages could not be read, and their sections are left out of the score."
  unreachable: The site could not be read, so nothing is known of its markup.
  perfect: Every recommended tag was found and filled.
  outlook: The top fixes below ({fixes}) would raise the score to {score}.
  absent_share: Values that say “none”
  hidden_share: Hidden values
  sections: Sections
  fixes: What to fix first
  no_fixes: Nothing to fix.
  more_fixes: More fixes
  notices: Notices
  gain: to the site's score
  where: Where
  details: Section by section
  tags: Tags
  skipped: Found but not counted
  findings: Findings
  pages: Pages
  skip: Skip to the fixes
  ranking: Ranking of sites
  back: Back to the ranking
  ranked_apart: Provisional sites
  ranked_apart_note: Some of their pages could not be read, so they are not ranked.
  search: Search by name, address or group
  show_more: Show more
  shown: Shown
  commonest: Commonest faults
  by_group: By group
  no_group: (no group)
  mixed: These sites were checked against different versions of the recommendations, so their scores are not comparable.
  site_pages: For a page per site, run “eduscrape report” on the JSON Lines result.
  legend: "Each cell is a section's score: “–” not found, “?” could not be read, “·” not applicable."

terminal:
  checking: Checking
  score: "Score: {score} out of 100. It is eduscrape's own, not the regulator's."
  fleet: "Sites: {sites}. With a final score: {ranked}, mean {mean}. Provisional: {provisional}, of which unreachable: {unreachable}."
  robots: "Sites where robots.txt kept us out: {count}. A site's owner can override it with -s ROBOTSTXT_OBEY=False."
  extracted: "Records: {count}."
  stored: "Stored: {uri}"
  report_hint: Add -O report.html for a report with every finding and its fix.

diff:
  totals: "Sites that changed or were not fully compared: {changed}. Unchanged: {unchanged}. Regressions: {regressions}."
  regression: regression
  added: new in this run
  removed: not in this run
  incomparable: checked against another version or profile, so not compared
  not_compared: "not compared, as one of the runs did not read them: {sections}"
  new: new
  fixed: fixed
  records: "records: +{added} −{removed}"
  more: … and {count} more
