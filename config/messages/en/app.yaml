app:
  languages: {ru: Русский, en: English}
  time_format: "%Y-%m-%d %H:%M"
  technical: Details for a specialist
  problem_title: That did not work
  to_first_screen: Go to the first screen
  save_as_file: Save as a file
  not_let_in: >-
    This address does not work. eduscrape gives a new one each time it starts: open the one that is printed in its window,
    or start it again.

  terminal:
    running: |-
      eduscrape is running. Open this address in your browser, and give it to nobody:
      {address}
      Checks and answers are kept in {path}
      To quit, press Ctrl-C or close this window.
    running_already: |-
      eduscrape is already running for {path} at this address:
      {address}
    in_use: "another copy of eduscrape is using {path}; close it, or name another folder with --data"
    bad_folder: "{path} cannot be written ({cause}); name another folder with --data"
    bad_port: "port {port} is taken or cannot be used; name another, or leave out --port"

  start:
    title: Check the section «Сведения об образовательной организации»
    lead: The program finds which mandatory items and tags a site lacks, asks you about what is doubtful, and writes the tags itself.
    address: The site's address
    check: Check
    demo_lead: Would you like to see how it works first?
    demo: Check an invented school
    list_title: Check many sites from a list
    list_note: >-
      Upload the table as it is: XLSX, CSV or a text file of up to {megabytes} MB. The program finds the columns with the address,
      the name and the type of institution.
    list: The file with the list
    check_list: Check the list
    checks: Your checks
    folder: "Everything is kept on this computer alone, in {path}"

  states: {running: running, done: done, failed: failed, stopped: stopped}

  progress:
    label: Progress
    starting: The program is starting…
    site: "Answers from the site so far: {pages}"
    list: "Sites checked: {sites_done} of {sites}. Answers so far: {pages}"
    patience: >-
      The program takes its time so as not to hinder visitors, and one site usually needs up to a minute. You may close this tab,
      but leave the program's window open.
    stop: Stop
    refresh: Refresh
    server_gone: The program has been closed. Start it again, and you can go on.

  check:
    stopped: The check was stopped
    stopped_site: It did not reach its end, so there are no figures.
    stopped_list: The sites that are done will not be checked again.
    unread_site: The site could not be read
    unread_list: No site on the list could be read
    cause: "The cause: {cause}."
    failed: The check broke off
    failed_advice: See whether the disk has room, and try again. If it happens again, send the details to eduscrape's developers.
    resume: Go on
    retry: Try again
    remove: Remove from the list
    other_address: Check another address

  # What to do about a page that could not be read, by its outcome.
  advice:
    dns: Look for a slip in the address, and see whether this computer is on the internet.
    refused: &down Open the site in your browser. If it fails there too, ask its host, and otherwise check again later.
    timeout: *down
    network: *down
    outage: *down
    server_error: *down
    http_error: *down
    tls: Try the same address starting with http://, and ask the host to mend its HTTPS.
    robots: &robots The site asks programs not to read it. If it is yours you may ignore that, but it is better to lift the ban in robots.txt.
    robots_unavailable: *robots
    captcha: &shield Ask the host to exempt /sveden/ from its protection against robots.
    forbidden: *shield
    rate_limited: Check again in an hour.
    login: Open the section to everybody. It must be readable without a password.
    parked: See whether the address is right, and whether the domain and the hosting are paid for.
    offsite: See in your browser where this address leads, and check the site at the new one.
    script_drawn: &scripts Ask the site's developer to send the section as ordinary pages, or the regulator's robot may miss it too.
    framed: *scripts
    internal_error: Check again. If it happens again, tell eduscrape's developers.
    other: Open the section in your browser. If it looks as usual there, check again later, and otherwise ask the site's developer.

  list:
    sites: "sites: {count}"
    remarks: "Remarks on the list's rows: {count}"
    line: "Row {line}:"
    line_of_sheet: "Sheet “{sheet}”, row {line}:"
    kinds:
      no_site: It has no site's address, so it is left out.
      no_profile: The type of institution is unclear, so the row is left out. Write school, kindergarten, college, university or training.
      repeated: This site is on the list already, and is checked once.
      doubtful: The row can be read in more than one way. See in the ranking whether the right site was checked.

  district:
    sites: Sites
    disclosure: Mean disclosure
    score: Mean markup score
    provisional: Not read, or read in part
    ranking: Ranking
    ranking_note: Who is behind, and what is lacking most often. From the ranking you can open any site and correct the program.
    open_ranking: Open the ranking
    history: History
    history_note: What each site has gained and lost since its last check. The ranking has charts of all the checks.
    no_history: These sites were checked for the first time. Their changes will be here after the next check.
    open_changes: Open the changes
    again: Check the list again
    workbook: Workbook
    workbook_note: The figures, the findings and all the extracted data, including the names of staff.
    get_workbook: Download the workbook

  letters:
    title: Letters
    note: A letter in Russian, as a Word file, to each institution that plainly lacks something, with the clauses of the order.
    open: Prepare the letters
    count: "Letters: {count}."
    none: There is nobody to write to.
    read_first: Read each letter before you sign it, since the program can be wrong.
    own_template: On your own letterhead
    template_note: "Download the template, add your letterhead in Word without touching the words in braces, and upload the file, of up to {megabytes} MB."
    get_template: Download the template
    template: Your template
    download: Download the letters
    addressees: To whom

  site:
    steps: Steps
    tabs: {overview: Summary, questions: Questions, tags: Tags, fix: Result, publish: WordPress, answers: Answers}
    after_fix: With the new tags
    figures_note: >-
      Disclosure is the share of the mandatory items that a visitor finds. A range means that some are in doubt. The markup score
      is the share that has the tags by which the regulator's robot looks for them. Each is at most 100.
    superseded: The site has been checked again since.
    open_latest: Open the latest check
    unread: "The figures are provisional. These sections were not read:"
    nothing_found: >-
      No section was found. See whether this is the right site, and whether its home page has a link
      «Сведения об образовательной организации».
    unknown_kind: The name does not tell what kind of institution this is, and the duties depend on that. Choose its type below, and check again.
    open_report: Open the full report
    questions_title: Correct the program
    questions_note: "Items that it did not find or is unsure of: {count}. Show where they are, or confirm that they are not there."
    open_questions: Answer the questions
    tags_title: Look at the tags
    tags_note: See which text will get which tag, and reject the mistakes.
    no_gain: New tags will not raise the score.
    open_tags: See the tags
    fix_title: Get the pages with their tags
    fix_note: You can copy the finished code, or download it.
    open_fix: Go to the result

  again:
    title: Check again
    note: Do this when you have changed the site. Your answers are kept.
    kind: Type of institution
    auto: tell it by the name
    ignore_robots: "This is my site: read it despite robots.txt"
    check: Check again

  # Why the program asks.
  reasons:
    nothing: The program did not find this in the section.
    no_section: The program did not find this section. If it exists, link to it from the menu under its usual name, and check again.
    dead_link: The link to this does not work. Upload the file or mend the link, and then check again.
    cannot_be_absent: The page says that there is none, but every institution must have this.
    elsewhere: The site has this, but not in the section that must give it. Move or copy it here.
    unsure: The program is not sure.
    picture: This may be in a picture, which the program does not read.
    frame: This may be in a frame, which the program does not read.
    file: This may be in a file that the program has not read.
    script: A script may write this, and the program runs no scripts.
    hidden: The page has such a text, but it seems to be hidden from visitors.
    unread: This may be behind a link that the program did not open.
    conditional: This must be published only if the institution has it.
    in_part: "This was found in only {share} of the list's rows."

  questions:
    whole_section: "The section “{section}”"
    left: "questions left: {count}"
    gain: "up to +{gain} to disclosure"
    list_of: "This is a list, whose rows have:"
    is_it: Is it what is highlighted in yellow?
    confirm: Yes, that is it
    lacking: No, it is not here
    lacking_no_section: There is no such section yet
    lacking_in_part: The other rows do not have it
    lacking_conditional: It is due, and the site lacks it
    lacking_dead_link: The link is indeed broken
    not_due: It is not due from us
    skip: Skip
    all: All questions
    none: No questions are left.
    to_publish: "The report lists what the site lacks:"
    conditional: Not due from everybody
    conditional_note: These are published only if the institution has them. Until you answer, they do not count towards disclosure.

  teach:
    title: Or show where it is
    note: Select it on the page, or click its line, link or picture.
    list_note: Select or click the same thing in two rows of the list, at best the first and the last. The program finds the others.
    field_note: The list's rows are tinted blue. Select or click it in two of them. The program finds it in the others.
    words: The selection, or words from the page
    field: What you are showing
    whole_list: "The whole list: a link, a picture, or words that say there is none"
    first: In one row
    second: In another row, if there is one
    save: Here it is

  page:
    title: The site's page
    choose: The section's page
    show: Show
    highlighted: has highlights
    whole: Show all of it
    on_site: Open on the site
    open_target: Open what is highlighted in a new tab
    picture: "Picture or frame:"

  tags:
    left: "tags left: {count}"
    accepted: accepted
    places: "Is the yellow highlight right? Places: {count}. They will get the tag"
    rows: "Are the list's rows and their fields highlighted rightly? Rows: {count}. They will get the tag"
    accept: Yes, that is right
    reject: No, all of it is something else
    some: Only one place is wrong
    some_note: Click it, or type its words
    reject_value: No tag here
    reject_row: The whole row is a stray
    optional: You need not look at every tag. All that you have not rejected will be written.
    all: All tags
    all_seen: You have seen all the tags.
    none: There are no new tags for this site.

  answers:
    last: "Saved:"
    withdrawn: "Answer removed:"
    undo: Undo
    withdraw: Remove the answer
    note: These answers also hold in later checks, for as long as the page has what they point at.
    none: There are no answers about this site yet.

  fix:
    note: The program reads the site once more, and writes the tags into copies of its pages as your answers say. The site itself does not change.
    start: Write the tags
    again: Write them again
    outdated: Your answers have changed since the last time, so the tags must be written again.
    failed: The tags could not be written. See whether the site opens, and try again. This is what the program said.
    done: "The tags are written. The markup score was {before}, and will be {after}"
    done_note: "Changes: {count}. The site itself is unchanged. The review has each page's code, and says how to put it on the site."
    unchanged: There is nothing to write
    unchanged_note: The review lists what is left to do by hand.
    open_review: Open the review and copy the code
    download: Download it all as a ZIP

  publish:
    title: Publish the tags to WordPress
    offer: The site is made with WordPress, so the program can put the tags on by itself, and the editor will not erase them.
    instead: Do not paste the code into WordPress, whose editor would erase the tags at the next save.
    note: >-
      At first the program only shows what would change. When it publishes, it keeps each page's earlier content, which you
      can bring back. The pages will look as they did.
    password_note: >-
      It needs an application password, and not the usual one. In WordPress, open Users > Profile, type the name eduscrape under
      Application Passwords, and press Add. The password is sent only to your site, and is written nowhere.
    user: WordPress user name
    password: Application password
    remembered: entered already
    addresses: Also open the sections at their standard addresses, /sveden/…, where the robot looks for them
    try: Show what would change
    apply: Publish
    undo: "Restore the pages ({count})"
    tried: "The site is not changed yet. Its markup score is {before}, and will be {after} once published"
    applied: "The pages are saved. The live site scores {live}, and {after} was promised"
    undone: The pages have their earlier content again
    failed: Not everything could be done
    install: >-
      The tags appear once you install a small plugin. In WordPress, choose Plugins > Add New > Upload Plugin, upload this file,
      and activate it. Then press Publish.
    get_plugin: Download the plugin
    open_review: Open the review

  problems:
    no_login: Type the WordPress user's name, and their application password.
    no_address: Type the site's address, such as school.example.
    bad_address: That does not look like a site's address. Open the site in your browser, copy the address from the top, and paste it here.
    no_list: Choose the file with the list of sites.
    bad_list: >-
      The file has no addresses of sites, or could not be read. Open it in Excel, see whether it has a column of addresses,
      and save it as an Excel workbook (.xlsx) without a password.
    too_large: "The file is over {megabytes} MB. Take out its pictures and spare sheets, or split it."
    too_many_checks: "At most {most} checks can run at once. Wait for one of them to end, or stop it."
    bad_template: No letter can be made from this template. Start from ours, leave the words in braces as they are, and save it as .docx.
    bad_corrections: >-
      The file of your answers has a mistake, probably from an edit by hand. Nothing is lost. Mend the line that the details
      name in {path}, and load this page again.
    corrections_unusual: "{path} is written in such a way that the program cannot change it without harm. Make this correction in it by hand."
    corrections_full: "The file of answers, {path}, has reached its size limit. Remove the answers that are no longer needed."
    no_pages: This check's pages are no longer kept. To answer questions and write tags, check the site again.
    nothing_picked: First select the place on the page, or type its words.
    words_not_found: "The section's pages do not have the words “{words}”. Select the place on the page."
    words_repeat: The same words stand higher on the page too, and the program would confuse them. Select them with the words beside them.
    no_words: This place has no words and no address by which to find it again. Select it with its caption.
    not_tagged: This place has no tag. Click something that is highlighted.
    does_not_hold: >-
      This answer would change nothing, so it was not saved. The link may be broken, or the selection may not be in the list's
      rows. Select another place, or skip this question.
    no_such_page: There is no such page. The check may have been removed, or the result may be out of date.
    storage: A file in the data folder could not be read or written. See whether the disk has room, and whether another program has the file open.
    internal_error: The program has failed. Your checks and answers are safe. Send the details to eduscrape's developers.
