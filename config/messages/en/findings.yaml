# English wording. A finding's message and fix may use {tag}, {parent}, {count} and its own parameters.
# A variant replaces the message, the fix or both. The HTML to write is added after the fix.
# A summary stands for the findings of all sections in the verdict on readiness, and may use {count}, {sections} and {clause}.
findings:
  section-missing:
    title: Section not found
    message: The section “{title}” was not found at {address} or through the menu.
    fix: Publish it at {address}, with this markup.
    summary: "Sections that were not found: {sections}."
    variants:
      dead_link:
        message: "The menu links to the section “{title}” at {link}, but there is no such page. Nor is it at {address}."
        fix: Restore the page or correct the menu's link. The robot looks for the section at {address}, with this markup.
      conditional:
        message: "The section “{title}” was not found. The law asks for it only if it applies to the institution, so disclosure leaves it out."
        fix: If it applies, publish it at {address}, with this markup.
  section-unreachable:
    title: Section could not be read
    message: "The section “{title}” could not be read: {cause}. It is not scored."
    fix: Make sure that the page opens for a program without a browser, then check again.
  nonstandard-address:
    summary: "The robot will not find these sections at their standard addresses: {sections}."
    title: Non-standard address
    message: The section is not at {address}, where the robot looks for it.
    fix: Serve the page at {address}, or redirect that address to it, and link to it from the menu.
    variants:
      menu: {message: "The section was found only through the menu. The robot looks for it at {address}."}
      part:
        message: The section is only a part of a page that it shares with others. The robot looks for it at {address}.
        fix: Give the section a page of its own at {address}, and link to it from the menu.
  certificate-unverified:
    title: The certificate does not verify
    message: "The certificate of {host} cannot be traced to an authority that this computer trusts. Browsers may warn visitors, and we cannot be sure that the pages came from the site."
    fix: Have the site send a certificate that browsers trust, with its whole chain. If it is from an authority that you trust, such as the national one, name that authority's file in SSL_CERT_FILE.
    variants:
      expired:
        message: "The certificate of {host} has expired. Browsers warn visitors, and we cannot be sure that the pages came from the site."
        fix: Renew the certificate.
      not_yet_valid:
        message: "The certificate of {host} is not valid yet. Browsers warn visitors, and we cannot be sure that the pages came from the site."
        fix: Check the certificate's dates, and this computer's clock.
      wrong_host:
        message: "The certificate of {host} was issued for another name. Browsers warn visitors, and we cannot be sure that the pages came from the site."
        fix: Get a certificate for this name.
  profile-mismatch:
    title: Another profile may fit better
    message: "The site was checked as a university, which is the default, but its name says that it is not one."
    fix: Check it again with -a profile={implied} or -a profile=auto, so that it is not asked for what only universities publish.
  page-failed:
    title: Page could not be read
    message: "Pages of this section that could not be read: {count}. The first cause: {cause}."
    fix: Restore the page or correct the link to it, then check again.
  page-not-addref:
    title: Pages reached only by a pager
    message: "Marked pages that only a pager leads to: {count}. The robot is known to follow only addRef."
    fix: Link each page from the section's main page with addRef.
  script-pager:
    title: More rows behind a script
    message: "The list goes on behind «{control}», which works only with a script. The robot does not see those rows, and they were not read."
    fix: Put all the rows in the page, or give each further page an address and link to it with addRef.
    variants:
      pressed: {message: "The list goes on behind «{control}», which works only with a script. The robot does not see those rows, so they count for disclosure alone."}
  script-drawn:
    title: Drawn by a script
    message: "Pages that a script draws: {count}. Disclosure and the data are those of what a browser shows. The score is that of the HTML as it was sent, since the robot is not known to run scripts."
    fix: Put the content and its markup in the HTML that the server sends, for example by server-side rendering or prerendering.
    variants:
      menu:
        message: Only a menu that a script draws leads to this section. It was found in a browser, and the robot is not known to run scripts.
        fix: Put the menu in the HTML that the server sends.
  drawn-in-part:
    title: The browser may not have shown everything
    message: "A page could not be read in the browser: {cause}. What was not found is not counted as unpublished."
    fix: Put the content in the HTML that the server sends.
    variants:
      more:
        message: The list had still more rows when the browser stopped asking for them, and those were not read.
        fix: Put all the rows in the page at once. If the list only grows as it is scrolled, you can also raise the limits with -s RENDER_MAX_PRESSES=NUMBER and -s RENDER_TIMEOUT=SECONDS.
      failed:
        message: "The page did not get a script or data from its own site: {link}. What was not found is not counted as unpublished."
        fix: Make sure that the address answers and that robots.txt allows it, then check again.
      refused:
        message: "The page asks for a script or data outside the site, which was not requested: {link}."
        fix: If the section's information comes from there, list that host under hosts in a profile, and check again.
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
    message: "“{label}” is published without markup. Records found: {count}."
    fix: "Put {tag} on each row, and on its parts: {placements}. Your first row would become:"
    variants:
      bare: {fix: "Wrap each record in an element with {tag}, and put on its parts: {placements}. Your first record would become:"}
      standalone:
        message: The page has this section's information, but without markup.
        fix: "Put each value in an element with its attribute: {placements}. Your text would become:"
  not-published:
    title: Not published
    message: "This was not found on the page in any form: {items}."
    fix: "Publish it. Where a thing does not exist, say so with «отсутствует». You can start from this:"
  cannot-be-absent:
    title: Declared absent, but required
    message: "The page says that there is none, but every such institution must have and publish: {items}."
    fix: Publish the information in place of the denial.
  tag-missing:
    title: Tag not found
    message: "{tag} ({label}) was not found."
    fix: Mark the information. If there is none, keep the tag and write «отсутствует» in it.
    variants:
      required: {fix: Mark the information.}
      unmarked:
        message: "{label} is published, but not marked up with {tag}, so the robot does not see it."
        fix: Keep the text as it is, and add the attribute.
      in_document:
        message: "{label} is published in a linked file, and the robot does not look inside files."
        fix: Put the same table on the page, and mark it with {tag}.
      row: {fix: "Mark each row and its cells. If there are none, publish one row with «отсутствует» in every cell."}
      placeholder:
        message: "{tag} ({label}) was found only as a heading or a pointer to other pages, with no rows of data."
        fix: Publish the rows on this page or on an addRef page.
      moved:
        message: "{tag} ({label}) was not found here. It is marked in {source}, where the robot no longer looks for it."
        fix: "Move it from {source} to this section: {change}."
      renamed:
        message: "{tag} ({label}) was not found, but the page has its old name, {old}."
        fix: Rename {old} to {tag}.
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
    variants:
      filler:
        message: "{tag} ({label}) holds filler, such as a template's text or a promise, in place of a value. Places: {count}."
        fix: Replace it with the real information. Where there is nothing to say, write «отсутствует».
      filler_rows:
        message: "The rows of {tag} ({label}) hold only filler, such as a template's text or a promise. Rows: {count}."
        fix: Fill in a row for each record. If there are none, write «отсутствует» in every cell.
      heading:
        message: "{tag} ({label}) holds only a heading, not the information that it names. Places: {count}."
        fix: Move the attribute from the heading to the element that holds the value.
      cloaked:
        message: "{tag} ({label}) holds a notice that a script replaces with the address, and the robot is not known to run scripts. Places: {count}."
        fix: Turn off the hiding of e-mail addresses on this page.
      closed_by_block:
        message: "{tag} ({label}) is empty because the inner <{block}> closes your <p>, and the text falls outside it. Places: {count}."
        fix: Use <div> in place of the marked <p>.
  value-invalid:
    title: Unusable value
    message: "{tag} ({label}) does not look like {kind}. Places: {count}."
    fix: Write {kind} there, or «отсутствует» if there is none.
    variants:
      same_text:
        message: "These fields of {parent} hold the same text, which is not a value of any of them: {tags}. Places: {count}."
        fix: Write each field's own value, or «отсутствует» if there is none.
      no_link:
        message: "{tag} ({label}) has no link to the document. Places: {count}."
        fix: Put the link on or inside the marked element, or write «отсутствует» if there is no such document.
      stub_link:
        message: "{tag} ({label}) has a stub in place of a link to the document. Places: {count}."
        fix: Link to the real file, or write «отсутствует» if there is no such document.
      denials:
        message: "These are declared absent, but every such institution has them: {items}."
        fix: Publish the information.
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
  repeated-rows:
    title: Table sent twice
    message: "The page holds the rows of {tag} ({label}) twice, perhaps for desktops and for phones, so each is counted and extracted twice. Repeated rows: {count}."
    fix: Keep the attributes on one copy, or send one table and adapt it with CSS.
  wrong-section:
    title: Tag of another section
    message: "{tag} belongs in {addresses}, and is not counted here."
    fix: Make sure that it is marked in {addresses}. Here the attribute can be removed.
    variants:
      block:
        message: "These tags belong in {addresses}, and are not counted here: {tags}."
        fix: Move this block from {source} to {addresses}, unless it is marked there already.
      list:
        message: "These tags serve other sections, and are not counted here: {tags}."
        fix: They do no harm. Remove the attributes when you next edit the page.
  obsolete-tag:
    title: Obsolete tag
    message: "{tag} was dropped in version {version} of the recommendations, and is not counted."
    fix: It does no harm, and the attribute can be removed.
    variants:
      moved:
        message: "{tag} was moved out of this section in version {version}. It belongs in {addresses}."
        fix: Make sure that it is marked in {addresses}. Here the attribute can be removed.
      block:
        message: "The robot now looks for these tags in {addresses}, and does not count them here: {tags}."
        fix: Move this block from {source} to {addresses}.
      renamed:
        message: "{tag} is now called {successor}, and is not counted under its old name. Places: {count}."
        fix: Rename {tag} to {successor}.
      table:
        message: "{tag} marks the rows of an obsolete table, which the robot no longer reads. Rows: {count}."
        fix: It does no harm. Remove its attributes when you next edit the page.
      list:
        message: "These tags and tables are left over from older editions, and are not counted here: {tags}."
        fix: They do no harm and need no updating. Remove the attributes when you next edit the page.
  unknown-tag:
    title: Unknown tag
    message: "{tag} is not a tag of version {version}, and is not counted."
    fix: If it stands for one of the section's tags, rename it. Otherwise it can stay.
    variants:
      upcoming:
        message: "{tag} appears only in version {version}, and is not counted in this one."
        fix: Keep it if the site follows version {version}, and check against that version.
      list:
        message: "These are not tags of version {version}, and are not counted: {tags}."
        fix: Rename any that stands for one of the section's tags. The others can stay.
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
    summary: "Documents that do not open: {count}. In: {sections}."
    variants:
      untagged:
        message: "Broken links to other files: {count}. The first is {link}: {cause}."
  link-unchecked:
    title: Link could not be checked
    message: "Links that could not be checked: {count}. The first is {link}: {cause}."
    fix: Open them in a browser.
  correction-stale:
    title: Correction no longer matches
    message: "The correction “{verdict}” of “{label}” no longer matches the section's pages, so it has no effect."
    fix: Look at the page, and then quote its present text in the file of corrections, or delete the entry.
    variants:
      found:
        message: "“{label}” was said to be lacking, and is now published."
        fix: Delete the entry from the file of corrections. If what was found is something else, add an entry that calls it wrong.
  document-no-text:
    title: Document without searchable text
    message: "Documents in {tag} ({label}) in which no searchable text was found, as in a scan: {count} ({clause}). The first is {link}."
    summary: "Documents in which no searchable text was found: {count} ({clause}). In: {sections}."
    fix: Save the document as PDF from the editor that it was written in, or run text recognition on the scan before signing it.
    variants:
      untagged:
        message: "Other files in which no searchable text was found, as in a scan: {count} ({clause}). The first is {link}."
  document-copying-forbidden:
    title: Document that forbids copying
    message: "Documents in {tag} ({label}) that forbid copying their text: {count} ({clause}). The first is {link}."
    summary: "Documents that forbid copying their text: {count} ({clause}). In: {sections}."
    fix: Save the PDF again without its restrictions.
    variants:
      untagged:
        message: "Other files that forbid copying their text: {count} ({clause}). The first is {link}."
  document-unsigned:
    title: No electronic signature found
    message: "Documents in {tag} ({label}) in which no electronic signature was found: {count} ({clause}). The first is {link}. We verify no certificate, and cannot read a stamp that is only a picture."
    fix: Open the document. The regulator also accepts a searchable scan with a signature, a seal, a date and a number. If it has neither, sign it, and publish the signed file or a .sig file beside it.
  document-unread:
    title: Document could not be read
    message: "Documents that we could not read in full, which is not held against the site: {count}. The first is {link}."
    fix: Open them yourself. The section's list of documents gives the reason for each.
  sveden-not-linked:
    title: No link to the section from the home page
    message: "The home page, as the server sends it, has no link to «Сведения об образовательной организации» ({clause})."
    fix: Add the link to the home page and to the main menu.
  ministry-not-linked:
    title: No link to a ministry
    message: "No link to these ministries' sites was found on the home page or in «Основные сведения»: {hosts} ({clause})."
    fix: Add the links to the home page or to the site's footer.
  link-text-unclear:
    title: File links that say nothing
    message: "Links to files with nothing on or beside them to say what the file is: {count} ({clause})."
    summary: "Links to files that do not say what the file is: {count} ({clause}). In: {sections}."
    fix: Make the document's name the text of its link.
  picture-only:
    title: A picture in place of text
    message: "The page shows a picture and no text for: {items} ({clause})."
    summary: "A picture stands in place of text ({clause}). In: {sections}."
    fix: Type the information into the page as text, and keep the picture beside it if you wish.
  out-of-date:
    title: Out of date
    message: "“{label}” is out of date: the newest year that it names is {year}, and {due} is due by now ({clause})."
    fix: Publish the one for {due}.
  no-daily-menu:
    title: No daily menu
    message: "A state or municipal school with primary classes must publish the daily menu of hot meals ({clause}), and the section does not mention it."
    fix: Publish the menu, or link to it from this section.
  no-diet-menu:
    title: Nothing on a diet menu
    message: "A state or municipal school with primary classes must publish whether there is a diet menu ({clause}), and the section does not mention it."
    fix: Say whether there is one.
  no-caterers:
    title: No list of caterers
    message: "A state or municipal school with primary classes must publish the list of those who provide its meals ({clause}), and the section does not mention it."
    fix: List them, or say that the school cooks for itself.
  no-suppliers:
    title: No list of suppliers
    message: "A state or municipal school with primary classes must publish the list of those who supply its food ({clause}), and the section does not mention it."
    fix: List the companies and sole traders that supply it.
  no-catering-feedback:
    title: No feedback form on meals
    message: "A state or municipal school with primary classes must publish a feedback form for parents, with answers to their questions on meals ({clause}), and the section does not mention it."
    fix: Add the form and the answers, or link to them from this section.

movable: "First move here what is marked in other sections: {movable}."
formerly_in: "An older edition asked for it in {formerly_in}: if it is marked there, move it here."
unread_pages: "Not counted, as they do not open: {unread_pages}."

kinds:
  date: a date
  year: a year
  number: a number
  phone: a phone number
  email: an e-mail address
  url: the address of a site
  code: a programme code
not_published: The information itself was not found on the page either, so publish it first.
