review:
  title: Your pages with the markup added
  skip: Skip to the changes
  before: before
  after: after, out of 100
  totals: "Changes: {changes}. Pages changed: {pages}."
  how: What to do now
  unchanged: There is nothing that can be changed automatically.
  look: Look through the changes
  untouched: Your site has not been touched.
  apply: Copy the folder {site} over the site's own folder.
  apply_live: Paste each section's code into the HTML view of your site's editor. If you keep the site as files, run the command on their folder instead.
  finish: Do what only a person can do
  some_unread: Some pages could not be read. They are left as they are, and the scores may be incomplete.
  left: Left to you
  nothing_left: Nothing.
  minor: "Smaller things that do not change the score: {count}"
  and_more: and {count} more
  more_findings: "More of these, which a check of the site lists: {count}."
  sections: Changes by section
  count: "Changes: {count}"
  no_changes: No changes
  no_page_changed: No page of this section was changed.
  statuses:
    missing: The section was not found
    unreachable: The section could not be read
    not_applicable: Not required of this institution
  unread: "pages not read: {count}"
  unread_note: These pages could not be read, so they are left as they are.
  actions:
    add: Tags added
    wrap: Tags added in a new element
    respell: Respelt
    rename: Renamed
    move: Moved to the rows
  kinds:
    new: new tag
    respell: respelt
    rename: renamed
    move: moved to each row
    old: was there before
  corrected: respelt or renamed
  not_latin: (non-Latin characters)
  continuation: Link for the robot to follow
  copy_content: Copy the corrected content
  copy_outside: Copy this element
  may_be: "This may be:"
  copy_instead: Copy the HTML to use instead
  copied: ✓ Copied
  not_copied: The browser did not allow copying. The code is selected, so press Ctrl+C.
  show_code: The code
  code: HTML code
  by_words: The code replaces the text from “{first}” to “{last}”.
  by_lines: That is lines {first}–{last} of the page's source.
  replaces: Check that it starts and ends as the code in your editor does, and keep whatever else is there.
  replaces_part: Other sections share this page, so keep the rest.
  replaces_piece: The page has a form or a script, which must stay as your editor has it, so keep the rest.
  has_server_code: This file has server code, which is left as it was. What that code prints from elsewhere was not read.
  outside: This change is outside the section's own content. Make it in the site's menu or template.
  next: Next change
  position: "{number} of {count}"
  media: picture or embedded file
  folded: "Show the folded rows: {rows} (changes in them: {changes})"
  left_out: "Rows not shown here: {rows} (changes in them: {changes}). The corrected code has them all."
  tasks:
    publish:
      title: Publish what is missing
      advice: This was not found on your pages. Publish it, or write «отсутствует» where a thing does not exist. If it is there under another name, add its tag by hand.
    by_hand:
      title: Mark the rest by hand
      advice: This is published, but not all of it could be marked with certainty. A check of the site shows each place.
    address:
      title: Serve the sections at their standard addresses
      advice: This does not change the score here, but the regulator's robot looks for each section only at its standard address. Rules for the web server are in the folder addresses/.
    law:
      title: Meet what the law asks beyond the tags
      advice: This does not change the score, but the site is not ready for an inspection without it.
    unread:
      title: Restore the pages that could not be read
      advice: Make sure that these pages open, then run the command again.
    interleaved:
      title: Turn a table so that each record is a row
      advice: The records run through one another, so no element can hold just one. This table has the values that were read from yours. Check that none is missing, and use it instead.
    unreadable:
      title: Publish as text what is now a picture or a file
      advice: The information seems to be in a picture, a frame, a file or a page that was not read. Fill in this HTML and add it to the page.
    needs_link:
      title: Add links to documents
      advice: The robot expects a link to a document, and the page has only text. Upload the document and link to it like this.
    in_prose:
      title: Make records of what a sentence only mentions
      advice: A passing mention makes no record. Describe each thing on its own, starting from this HTML.
    outside_row:
      title: Repeat a shared value in each record
      advice: The value stands outside its record, such as in a heading over several. Write it in each of them.
    not_a_value:
      title: Write an exact value
      advice: The words on the page are not a value of the kind that the tag holds. Write the value like this.
    no_element:
      title: Mark the places that could not be changed safely
      advice: A tag added here would have changed the page or been misread. Rewrite these places like this.
    server_code:
      title: Add tags where server code writes the page
      advice: Server code prints these values or stands among them, and it is never edited. Make the code print the tags like this.
    unsure:
      title: Check the places that are in doubt
      advice: Each text below may be the item that is named, but that is not certain, so it got no tag. If it is the item, tag it as in the sample, or put the item's name before it and run the command again. If it is something else, leave it and publish the item.
    outside_content:
      title: Move into the page what something else prints
      advice: A page builder, a shortcode, a reusable block or the theme prints this, so it is not in the page's own content. Write it in the page as ordinary blocks, or detach the reusable block, and run the command again. Or else add the tags where it is made, like this.
    no_block:
      title: Rewrite what the editor would not keep a tag on
      advice: This stands in another plugin's block, or is laid out so that no tag would outlive an edit. Write it as ordinary paragraphs or a table, put each record's blocks in a Group, and run the command again.
    no_rights:
      title: Publish as a user who may edit these pages
      advice: WordPress does not let this user edit them. Run the command again as an editor or an administrator.
    not_linked:
      title: Link to the pages that hold the information
      advice: The section's own page has no link to this page, so the robot does not reach it. Add the link and run the command again, or put this HTML on the section's page.
