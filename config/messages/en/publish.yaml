publish_terminal:
  prompt: "Application password of {user}: "
  promised: "Score: {before} now, {after} once published."
  outside: "Places outside the pages' own content, such as in a page builder or a shortcode, left to you: {count}."
  unmovable: "These sections have no page that can be marked, so their standard addresses need the rules in addresses/: {sections}."
  planned: "Pages to change: {count}."
  nothing_to_save: No page needs to be changed.
  will_move: "These sections will also answer at their standard addresses: {sections}."
  install: "The tags need the plugin. In WordPress, choose Plugins > Add New > Upload Plugin, upload {archive}, and activate it."
  dry_run: Your site was not touched. Look through {review}, and then run the command again with --apply.
  saved: "Pages changed: {count}. Keep the folder {folder}: it holds their earlier content, which --undo restores."
  live: "Score of the live site: {score}."
  review: Open {review} to see each change and what is left to do.
  restored: "Pages restored: {count}."

publish_shortfalls:
  plugin: >-
    the pages are ready, but the site does not show the result until the plugin is installed. In WordPress, choose
    Plugins > Add New > Upload Plugin, upload {archive}, and activate it.
  tags: >-
    the live site does not show all the tags in these sections: {sections}. It probably serves old copies of the pages, so clear
    the cache of your caching plugin or hosting, and run the command again. If that does not help, upload {archive} again.
  addresses: >-
    these sections do not answer at their standard addresses: {sections}. Clear the site's cache. If WordPress has plain
    permalinks, the web server may not pass such addresses to it, so choose another kind under Settings > Permalinks.

publish_errors:
  usage: "usage: publish {syntax}"
  not_live: "{site} is not a web address; publish works on a live WordPress site, and fix on a folder"
  no_password: "no application password was given; set {variable}, or run the command in a terminal, where it is asked for"
  other_folder: "{folder} is not a local folder that is new, empty or written by publish; name another"
  other_site: "{folder} belongs to another site, {site}; name another folder"
  no_journal: "{folder} is not a folder that publish has written, so there is nothing to undo"
  damaged_file: "{file} is missing or was altered; restore it from a copy, or use the page's revisions in WordPress"
  no_answer: "{host} does not answer. Check the address, and that the site opens over HTTPS; a run that was cut short can be run again"
  certificate: >-
    the certificate of {host} does not verify, so the password was not sent. Renew the certificate, or name its authority's
    PEM file in SSL_CERT_FILE
  needs_https: "{site} is not served over HTTPS, so the password was not sent; turn HTTPS on, and give the https:// address"
  home_page: "the home page of {site} answers with HTTP {status}; check the address"
  site_moved: "{site} redirects to {target}, so the password was not sent; if that is your site, give its address"
  not_wordpress: "{site} does not look like a WordPress site; eduscrape fix gives the code to paste into any other"
  other_system: "{site} is made with {system}, not WordPress; eduscrape fix gives the code to paste, and the steps for it"
  api_elsewhere: >-
    {site} says that its WordPress is at {api}, which is not a part of it, so the password was not sent; if that is your site,
    give its address
  api_closed: "the REST API of {site} is closed; allow it for users who are logged in, in your security plugin or at your hosting"
  api_redirects: "the REST API of {site} redirects to {target}, and the password is never sent after a redirect; check the site's address and its security plugin"
  wrong_password: >-
    WordPress does not accept the name {user} with this password. It must be an application password, which is made under
    Users > Profile, and not the one that you log in with.
    If both are right, the hosting may be dropping the Authorization header
  passwords_disabled: "application passwords are turned off on {site}; allow them in your security plugin. They also need WordPress 5.6 and HTTPS"
  no_rights: "{user} may not edit these pages of {site}; name an editor or an administrator"
  refused: "WordPress refused {route} with HTTP {status} ({code}); mend the cause and run the command again, or use --undo"
  odd_answer: >-
    {site} answered with HTTP {status}, and not as WordPress does. A firewall or a faulty plugin may be in the way;
    mend that and run the command again, or use --undo
  not_checked: the pages are saved, but the live site could not be checked; run the command again
  was_altered: "a plugin of the site altered {page} as it was saved, so the run has stopped. Look at the page; its earlier content is in {file}, and --undo restores it"
  page_rights: "{page} is left as it is, since {user} may not edit it"
  edited: "{page} is left as it is, since somebody has edited it during this run; run the command again"
  edited_later: "{page} is not restored, since it was edited or deleted after it was published; its earlier content is in {file}"
  would_lose: >-
    {page} is left as it is, since WordPress would remove or alter a part of it, such as a frame or a script, when {user} saves it;
    run the command as an administrator, or on a network of sites as the super admin
  would_differ: "{page} is left as it is, since WordPress would print its text otherwise with the tags"

publish_review:
  install: "Install the plugin {archive} from this folder: in WordPress, choose Plugins > Add New > Upload Plugin, and then activate it."
  apply: "Publish: run the same command with --apply. It keeps each page's earlier content in this folder."
  applied: Keep this folder. It holds the earlier content of each page that was changed, which --undo restores.
  addresses: To have each section answer at its standard address too, run the command with --apply --standard-addresses.
  tasks: >-
    Write what is missing in the editor as ordinary text or tables, put each record's blocks in a Group, and publish again.
    The editor drops the itemprop attributes of pasted HTML, unless it stands in a Custom HTML block.

# What keeps the tags, in each system that eduscrape/fix/systems.py knows.
systems:
  WordPress: >-
    This site is made with WordPress, whose editors drop pasted tags at the next save. Do not paste the code:
    run eduscrape publish, which puts the tags on in a way that lasts.
  Joomla: >-
    This site is made with Joomla, whose TinyMCE editor drops the tags before its version 7.1. In your user's settings, choose
    the editor CodeMirror or None before you paste, and edit these articles only with it. This is not tried on a real site.
  1C-Bitrix: >-
    This site is made with 1C-Bitrix. Paste the code in the editor's source mode and save from that mode, since pasting in
    the visual mode drops the tags. This is not tried on a real site.
  Tilda: >-
    This site is made with Tilda. Put the code in an “HTML code” block in place of the text blocks, which have no HTML view.
    This is not tried on a real site.
  Drupal: >-
    This site is made with Drupal, whose CKEditor drops the tags by default. Paste the code under a text format that has no
    editor and allows all HTML. This is not tried on a real site.
  untried: This site is made with {system}. We do not know whether its editor keeps the tags.
  unknown: We could not tell which system this site is made with, so we do not know whether its editor keeps the tags.
  check: Change one page first, save it twice, and check the site again.
