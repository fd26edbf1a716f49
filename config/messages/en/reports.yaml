statuses:
  checked: checked
  incomplete: incomplete
  missing: not found
  unreachable: unreachable
  not_applicable: not applicable

# Of an item. A result that was stored before disclosure was measured has no state.
states:
  marked: marked up
  unmarked: published, not marked up
  absent: declared absent
  not_found: not found
  unknown: unknown
  not_measured: not measured
  nothing_due: nothing is due

# Why an item is lacking or unknown, and what would settle it.
reasons:
  nothing:
    title: nothing was found
    advice: "Publish it in this section."
  no_section:
    title: the section was not found
    advice: "Publish the section."
  dead_link:
    title: its link is dead
    advice: "Upload the file or correct the link."
  cannot_be_absent:
    title: it cannot be absent
    advice: "Publish it in place of the denial."
  elsewhere:
    title: it stands elsewhere on the site
    advice: "The site has it in the place shown. Move or copy it to this section."
  unsure:
    title: in doubt
    advice: "Look at what was found, since it may be something else. Each document needs a file of its own."
  picture:
    title: in a picture
    advice: "Type the information into the page as text."
  frame:
    title: in a frame
    advice: "Put the information on the page itself."
  file:
    title: in a file
    advice: "Put the information on the page. A check with -a documents=yes reads the tables of files."
  script:
    title: written by a script
    advice: "Put it in the HTML that the server sends, or check with -a render=auto. A folder's server code is not run, so check the live site."
  hidden:
    title: hidden from visitors
    advice: "Show it on the page, or add a tab or a button that opens it."
  unread:
    title: behind a link that was not read
    advice: "Open the link and see, or check again with -a links=site."
  conditional:
    title: due only if it applies
    advice: "Publish it if it applies, and otherwise write «отсутствует»."
  not_due:
    title: not due, as a person has decided
    advice: "Delete the correction if it is due after all."

# What a person has decided about an item.
verdicts:
  published: confirmed as published
  wrong: a misreading was rejected
  not_due: not due
  lacking: confirmed as lacking

profiles: {university: university, college: college, school: school, kindergarten: kindergarten, training: training centre}

sources: {markup: from markup, learned: without markup, document: from a document}

file_places: {page: "page {page}", table: "table {table}, row {row}", sheet: "sheet “{sheet}”, cell {cell}"}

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
  credit: Markup credit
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
  median: Median score
  lowest: Lowest score
  fixable: Points that fix would add
  fix_command: Command to fix
  readiness: Readiness
  disclosure: Disclosure
  mean_disclosure: Mean disclosure
  median_disclosure: Median disclosure
  lowest_disclosure: Lowest disclosure
  disclosure_max: Disclosure at most
  mean_disclosure_max: Mean disclosure at most
  median_disclosure_max: Median disclosure at most
  lowest_disclosure_max: Lowest disclosure at most
  old_disclosure_max: Disclosure before, at most
  new_disclosure_max: Disclosure now, at most
  to_settle: What would settle the disclosure
  reason: Reason
  clause: Clause of order 1493
  item: Item
  state: State
  published: Published
  evidence: What the page says
  disclosure_change: Change in disclosure
  score_change: Change in score
  mean_disclosure_change: Mean change in disclosure
  mean_score_change: Mean change in score
  old_disclosure: Disclosure before
  new_disclosure: Disclosure now
  old_score: Score before
  new_score: Score now
  old_checked_at: Earlier check
  regression: Regression
  improvement: Improvement
  improvements: Improvements
  regressions: Regressions
  rose: Rose
  change: Change
  what_changed: What changed
  values: Values
  warning: Warning
  person: Teacher
  has_degree: Holds a degree
  degree: Degree
  title: Academic title
  post: Post
  experience: Years of service
  mentions: Rows on the site
  typed: "{field}, typed"
  place: Place in the file
  correction: Decided by a person

sheets: {disclosure: disclosure, items: items, summary: summary, findings: findings, tags: tags, groups: groups, faults: faults,
  changes: changes, records: records, people: people, warning: not whole}

report:
  title: Check of the section “Information about the institution”
  out_of: out of 100
  no_score: no figure
  disclaimer: Both figures are eduscrape's own measures, not the regulator's.
  second_hand: Version 10.0.0 of the recommendations is known only second-hand.
  provisional: "Provisional: some pages could not be read, and their sections are left out of the score."
  unreachable: The site could not be read, so nothing is known of its markup.
  perfect: Every recommended tag was found and filled.
  fixable: >-
    This command writes the tags into copies of the site's pages, which would add about {points} points to its score.
    It does not change the site itself.
  outlook: The top fixes to the markup ({fixes}) would raise its score to {score}.
  absent_share: Values that say “none”
  hidden_share: Hidden values
  sections: Sections
  fixes: What to fix in the markup
  no_fixes: Nothing to fix.
  more_fixes: More fixes
  notices: Notices
  gain: to the site's score
  where: Where
  details: Section by section
  skipped: Found but not counted
  findings: Findings
  pages: Pages
  skip: Skip to the fixes
  ranking: Ranking of sites
  back: Back to the ranking
  ranked_apart: Provisional sites
  ranked_apart_note: Some of their pages could not be read, so they are not ranked.
  search: Search by name, address or any column of the list
  show_more: Show more
  commonest: Commonest faults
  by_group: By group
  no_group: (no group)
  mixed: These sites were checked against different versions of the recommendations, so their scores are not comparable.
  site_pages: For a page per site, run “eduscrape report” on the JSON Lines result.
  legend: "“–” not found, “?” could not be read, “*” read only in part, “·” not applicable, “n/m” not measured."
  disclosure: Disclosure
  disclosure_note: >-
    How much of the required information a visitor finds on the site, with markup or without. The law demands it.
    To raise this figure, publish what is lacking.
  score: Markup score
  score_note: >-
    How much of it carries the itemprop tags by which the regulator's robot finds it. The tags are recommended.
    To raise this figure, add them to the pages' code.
  not_measured: Disclosure was not measured by the release that stored this result. Check the site again to measure it.
  all_published: Everything that could be checked is published.
  clause: clause {clause} of order {order}
  worst_first: Worst first
  to_publish: What to publish
  to_publish_note: >-
    A program looked for this information, with markup or without, and did not find it. If it is there, say it in
    plain text under its usual name.
  gaps:
    missing: The section was not found.
    empty: The section's page publishes nothing.
    some: "Lacking: {items}"
  publish_advice: Publish it in this section. Where a thing does not exist, write «отсутствует» beside its name.
  disclosure_gain: to the site's disclosure
  in_rows: present in {share} of rows
  template: A template to fill in
  own_markup: Your own text, marked up
  how_to_mark: how to mark it up
  more_places: The other places
  lines: lines
  see_data: See these rows as they were read
  see_items: See the section's items
  items: Items
  profile_unknown: "The site's name does not tell the kind of institution. It was checked as a university, but what not every kind must publish is left out of its disclosure. Give the kind with -a profile=."
  item_clause: clause {clause}
  no_known_clause: the law is not known to ask for it
  up_to: to {most}
  range: "Disclosure is {range}: see what could not be confirmed."
  range_note: A range runs from what was confirmed, which sets the rank, to what may also be published where we could not read it. A site's own page says what would settle it.
  doubts: What could not be confirmed
  doubts_note: This information is due, and may well be published. It counts in the upper figure of disclosure, and not in the lower.
  doubt: "Not confirmed, {reason}: {count} ({sections})."
  decisions: What a person has decided
  decisions_note: These corrections count in disclosure, and never in the markup score.
  questions: Due only if it applies to you
  questions_note: >-
    Only the institution knows whether it has these things, so they are no fault and are left out of disclosure.
    Publish those that apply, and write «отсутствует» beside the others.
  pages_hold_names: The sites' own pages, in the folder beside the ranking, hold the names and contacts of their staff. Send each to its own institution only.
  unknown_note: >-
    An “unknown” item counts only in the upper figure of disclosure. One that is due only if it applies counts in neither.
  data: The data that was read
  no_data: The data was not kept, since the check ran with records=no.
  rows_on_site: "rows on the site: {count}"
  search_rows: Search these rows
  subpages: Sub-pages, read for disclosure only
  no_match: Nothing matches. Check the spelling, or try fewer words.
  show_all: Show all
  shown_of: Shown {shown} of {matching}.
  filtered: "Filtered by {filter}: {matching} of {total}."
  clear_filter: Clear the filter
  lacks: Who lacks what
  lacks_note: Choose an item to see the sites that do not publish it, marked up or not. You can choose a group and a kind of institution as well. What could not be confirmed is not counted.
  search_items: Find an item
  kind: Kind of institution
  any_kind: any
  commonest_note: Choose a fault to see the sites that have it.
  order_note: Sites are ranked by disclosure, then by markup score.
  unmeasured: "Sites stored by a release that did not measure disclosure: {count}. They follow the rest, by markup score."
  none_measured: The release that stored these results did not measure disclosure, so sites are ranked by markup score.
  not_measured_short: n/m
  cells: Each cell has a section's disclosure, and its markup score below it.
  score_cells: Each cell is a section's markup score.

terminal:
  disclosure: "Disclosure: {disclosure} out of 100. This much of the required information is published, marked up or not."
  disclosure_range: "Disclosure: {disclosure} out of 100. The first figure was confirmed, and the second adds what we could not read."
  fleet_range: Disclosure runs from what was confirmed to what we could not read. The summary table and each site's page say what would settle it.
  checking: Checking
  decisions: "Items that a person has decided on: {count}. Corrections that no longer match: {stale}."
  score: "Score: {score} out of 100. It is eduscrape's own, not the regulator's."
  fixable: "This command writes the tags into copies of the pages, which would add about {points} points to the score:"
  fleet_fixable: "Sites where “eduscrape fix” would raise the score: {count}, by about {points} points on average. The summary table and each site's page give the command."
  fleet: "Sites: {sites}. With a final score: {ranked}, mean disclosure {disclosure}, mean score {score}. Provisional: {provisional}, of which unreachable: {unreachable}."
  fleet_profile_unknown: "Sites whose name does not tell the kind of institution: {count}. What not every kind must publish is left out of their disclosure. Give their kinds in the list."
  robots: "Sites where robots.txt kept us out: {count}. A site's owner can override it with -s ROBOTSTXT_OBEY=False."
  extracted: "Records: {count}."
  stored: "Stored: {uri}"
  report_hint: Add -O report.html for a report with every finding and its fix.

diff:
  totals: "Sites that changed or were not fully compared: {changed}. Unchanged: {unchanged}. Regressions: {regressions}. Improvements: {improvements}."
  regression: regression
  added: new in this run
  removed: not in this run
  incomparable: checked against another version or profile, so not compared
  not_compared: "not compared, as one of the runs did not read them: {sections}"
  rescored: "Sites whose earlier result was scored by another release: {rescored}. For them only lost markup counts as a change."
  untagged: "tags vanished while their text stayed, so the site's editor has probably removed them on saving: {sections}"
  scoring_changed: the earlier result was scored by another release, so only lost markup counts as a change
  new: new
  fixed: fixed
  improvement: improvement
  lost: lost
  gained: gained
  doubted: no longer confirmed
  corrected: by a correction
  whole_section: the whole section
  in_rows: "{item} — in {old} of rows before, and {new} now"
  records: "records: +{added} −{removed}"
  more: … and {count} more
