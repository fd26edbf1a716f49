# English wording. A finding's message and fix may use {tag}, {parent}, {count} and its own parameters.
# A variant replaces the message, the fix or both. The HTML to write is added after the fix.
findings:
  section-missing:
    title: Section not found
    message: The section “{title}” was not found at {address} or through the menu.
    fix: Publish it at {address}, with this markup.
  section-unreachable:
    title: Section could not be read
    message: "The section “{title}” could not be read: {cause}. It is not scored."
    fix: Make sure that the page opens for a program without a browser, then check again.
  nonstandard-address:
    title: Non-standard address
    message: The section is not at {address}, where the robot looks for it.
    fix: Serve the page at {address}, or redirect that address to it, and link to it from the menu.
    variants:
      menu: {message: "The section was found only through the menu. The robot looks for it at {address}."}
  page-failed:
    title: Page could not be read
    message: "Pages of this section that could not be read: {count}. The first cause: {cause}."
    fix: Restore the page or correct the link to it, then check again.
  page-not-addref:
    title: Pages reached only by a pager
    message: "Marked pages that only a pager leads to: {count}. The robot is known to follow only addRef."
    fix: Link each page from the section's main page with addRef.
  too-many-addref:
    title: Many additional pages
    message: The section has {count} addRef pages, and the regulator advises at most {advised}.
    fix: Join the lists into fewer pages if you can.
  encoding-mismatch:
    title: Wrong encoding declared
    message: The page is in {actual} but declares {declared}, so a program that trusts the declaration reads garbled text.
    fix: Declare {actual} both in the Content-Type header and in the page.
  no-markup:
    title: No markup
    message: None of this section's tags was found, so the robot sees no information in it.
    fix: Add these attributes to the elements that hold the information.
  unmarked-data:
    title: Data without markup
    message: "Rows that look like “{label}” but have no markup: {count}."
    fix: "Put {tag} on each row, and on its parts: {placements}. Your first row would become:"
    variants:
      bare: {fix: "Wrap each record in an element with {tag}, and put on its parts: {placements}. Your first record would become:"}
      standalone:
        message: The page has this section's information, but without markup.
        fix: "Put each value in an element with its attribute: {placements}. Your text would become:"
  tag-missing:
    title: Tag not found
    message: "{tag} ({label}) was not found."
    fix: Mark the information. If there is none, keep the tag and write «отсутствует» in it.
    variants:
      required: {fix: Mark the information.}
      row: {fix: "Mark each row and its cells. If there are none, publish one row with «отсутствует» in every cell."}
      placeholder:
        message: "{tag} ({label}) was found only as a heading or a pointer to other pages, with no rows of data."
        fix: Publish the rows on this page or on an addRef page.
      unconfirmed: {message: "{tag} ({label}) was not found. This tag is known only second-hand and is not scored."}
  field-missing:
    title: Field not found in rows
    message: "{tag} is missing in {count} of {rows} rows of {parent}. The missing field: {label}."
    fix: Mark this cell in every row. Where there is nothing to say, write «отсутствует».
    variants:
      all:
        message: "No field is marked in any of the {rows} rows of {parent} ({label})."
        fix: Mark each cell. Where there is nothing to say, write «отсутствует».
  value-empty:
    title: Empty value
    message: "{tag} ({label}) is empty. Places: {count}."
    fix: Fill it in. Where there is nothing to say, write «отсутствует».
  value-invalid:
    title: Unusable value
    message: "{tag} ({label}) does not look like {kind}. Places: {count}."
    fix: Write {kind} there, or «отсутствует» if there is none.
    variants:
      no_link:
        message: "{tag} ({label}) has no link to the document. Places: {count}."
        fix: Put the link on or inside the marked element, or write «отсутствует» if there is no such document.
      stub_link:
        message: "{tag} ({label}) has a stub in place of a link to the document. Places: {count}."
        fix: Link to the real file, or write «отсутствует» if there is no such document.
      cannot_be_absent:
        message: "{tag} ({label}) is declared absent, but every institution has one."
        fix: Publish the information.
  outside-parent:
    title: Field outside its row
    message: "{tag} ({label}) stands outside {parent}, where the robot does not count it. Places: {count}."
    fix: Put {parent} on the element that encloses the whole record.
    variants:
      no_row: {message: "No {parent} encloses these fields, so the robot does not count them: {tags}. Places: {count}."}
  many-records-in-one-parent:
    title: Many records in one row tag
    message: "{tag} encloses several records ({records} in all), so the robot counts them as {count}."
    fix: Move {tag} from the table or list to each of its rows.
  one-record-in-many-parents:
    title: One record in many row tags
    message: "{tag} stands on each line of a label-and-value table, so the robot sees {count} nearly empty records."
    fix: Put {tag} once on the element that encloses the whole record, or lay the record out as one row.
  wrong-section:
    title: Tag of another section
    message: "{tag} belongs in {addresses}, and is not counted here."
    fix: Make sure that it is marked in {addresses}. Here the attribute can be removed.
  obsolete-tag:
    title: Obsolete tag
    message: "{tag} was dropped in version {version} of the recommendations, and is not counted."
    fix: It does no harm, and the attribute can be removed.
    variants:
      moved:
        message: "{tag} was moved out of this section in version {version}. It belongs in {addresses}."
        fix: Make sure that it is marked in {addresses}. Here the attribute can be removed.
  unknown-tag:
    title: Unknown tag
    message: "{tag} is not a tag of version {version}, and is not counted."
    fix: If it stands for one of the section's tags, rename it. Otherwise it can stay.
    variants:
      upcoming:
        message: "{tag} appears only in version {version}, and is not counted in this one."
        fix: Keep it if the site follows version {version}, and check against that version.
  misspelt-tag:
    title: Misspelt tag
    message: "{written} looks like a misspelling of {tag}, and is not counted. Places: {count}."
    fix: Write the name exactly like this.
    variants:
      case: {message: "{written} differs from {tag} in letter case, and is not counted. Places: {count}."}
      cyrillic:
        message: "{written} has Cyrillic letters, so it is not counted as {tag}. Places: {count}."
        fix: Type the name again in Latin letters.
      quotes:
        message: "{written} has typographic quotes or stray signs, so it is not counted as {tag}. Places: {count}."
        fix: Use straight quotes.
      attribute: {message: "The attribute is spelt {written} instead of itemprop, so {tag} is not counted. Places: {count}."}
  hidden-markup:
    title: Hidden markup
    message: "{tag} ({label}) is hidden when the page opens, but marked data should be visible. Places: {count}."
    fix: Mark the text that visitors see. If the block opens on a click, nothing needs to change.
    variants:
      block: {message: "These tags are hidden when the page opens, but marked data should be visible: {tags}. Places: {count}."}
  commented-out:
    title: Markup in a comment
    message: "{tag} ({label}) stands inside an HTML comment, where nobody sees it. Places: {count}."
    fix: Remove the <!-- and --> around it if the information is current.
  script-markup:
    title: Markup added by a script
    message: "{tag} ({label}) is written by a script, and the robot is not known to run scripts. Places: {count}."
    fix: Put the markup in the HTML that the server sends.
  link-broken:
    title: Broken link
    message: "Broken links in {tag} ({label}): {count}. The first is {link}: {cause}."
    fix: Upload the file or correct the link.
  link-unchecked:
    title: Link could not be checked
    message: "Links that could not be checked: {count}. The first is {link}: {cause}."
    fix: Open them in a browser.

unread_pages: "Not counted, as they do not open: {unread_pages}."

kinds:
  date: a date
  year: a year
  number: a number
  phone: a phone number
  email: an e-mail address
  url: the address of a site
  code: a programme code

outcomes:
  ok: read
  not_found: not found
  disguised_not_found: the server sends an error page or the home page in its place
  offsite: the address leads outside the site
  bad_address: the address is malformed
  robots: robots.txt forbids it
  forbidden: access is denied
  http_error: the server answers with an error
  redirect_loop: the redirects never end
  not_html: it is not an HTML page
  empty: the answer is empty
  rate_limited: the server asks for fewer requests
  captcha: a captcha or anti-bot page stands in the way
  outage: the site is out of service
  framed: the content is inside a frame
  dns: the host name does not resolve
  refused: the server refuses the connection
  tls: the secure connection fails
  timeout: the server does not answer in time
  network: the connection broke
  cut_off: the page arrived cut short
  too_large: the page is over the size limit
  too_many_tags: the page is over the limit of marked tags
  unparsable: the HTML could not be parsed to its end
  section_limit: the section is over the limit of pages or bytes
  deadline: the time for this site ran out
  interrupted: the check was stopped
  internal_error: eduscrape itself failed

# These replace the fix of a finding that has the outcome.
outcome_fixes:
  robots: >-
    Allow the address in robots.txt. If the site is yours, you can also check it as it is by adding
    -s ROBOTSTXT_OBEY=False to the command.
  offsite: Publish it on this site. If that host is yours, list it under hosts in a profile.
  captcha: Exempt /sveden/ from the anti-bot protection.
  framed: Put the content in the page itself, or link the frame's page with addRef.
  not_html: Publish the information as an HTML page.
  tls: Mend the HTTPS set-up, or check the site at its http:// address.
  too_large: Split the page, or raise the limit with -s DOWNLOAD_MAXSIZE=BYTES.
  too_many_tags: Split the page, or raise the limit with -s PAGE_MAX_TAGS=NUMBER.
  section_limit: Raise the limit with -s SECTION_MAX_PAGES=NUMBER or -s SECTION_MAX_BYTES=BYTES.
  deadline: Allow more time with -s SITE_DEADLINE=SECONDS.
  interrupted: Run the check again. With -a resume=FILE it skips the finished sites.
  internal_error: Report it to eduscrape's developers, with the log.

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
