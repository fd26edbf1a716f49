outcomes:
  ok: read
  not_found: not found
  disguised_not_found: the server sends an error page or the home page in its place
  offsite: the address leads outside the site
  bad_address: the address is malformed
  robots: robots.txt forbids it
  robots_unavailable: robots.txt answers with a server error, which by RFC 9309 forbids every page
  forbidden: access is denied
  http_error: the server answers with an error
  redirect_loop: the redirects never end
  not_html: it is not an HTML page
  empty: the answer is empty
  rate_limited: the server asks for fewer requests
  captcha: a captcha or anti-bot page stands in the way
  outage: the site is out of service
  framed: the content is inside a frame
  parked: a page of the registrar, the host or the web server stands in place of the site
  login: a password form stands in the way
  server_error: the site's program failed while making the page
  script_drawn: the content or the menu is drawn by a script
  render_blocked: the page needs a script or data that the browser could not get or may not request
  render_timeout: the page did not come to rest in the browser
  browser_failed: the browser crashed or did not start
  dns: the host name does not resolve
  refused: the server refuses the connection
  tls: the secure connection fails
  timeout: the server does not answer in time
  network: the connection broke
  cut_off: the page arrived cut short
  bad_response: the server sends a malformed HTTP header or compressed body
  too_large: the page is over the size limit
  too_many_tags: the page is over the limit of marked tags
  unparsable: the HTML could not be parsed to its end
  section_limit: the section is over the limit of pages or bytes
  not_followed: only one file was checked, so the link was not followed
  deadline: the time for this site ran out
  encrypted: the file is protected by a password
  damaged: the file seems to be damaged
  zip_bomb: the file would unpack to an unreasonable size
  unknown_format: the file's format is unknown
  parser_timeout: reading the file took too long
  parser_failed: reading the file ran out of memory or crashed
  tables_unread: the file's tables could not be read in full
  not_stored: the file could not be written to the temporary folder
  document_limit: the section or the site is over the limit of documents
  interrupted: the check was stopped
  internal_error: eduscrape itself failed

# These replace the fix of a finding that has the outcome.
outcome_fixes:
  robots: >-
    Allow the address in robots.txt. If the site is yours, you can also check it as it is by adding
    -s ROBOTSTXT_OBEY=False to the command.
  robots_unavailable: >-
    Make /robots.txt answer 200 or 404. If the site is yours, you can also check it as it is by adding
    -s ROBOTSTXT_OBEY=False to the command.
  parked: Check that the domain and the hosting are paid for, and that the address in the list is current.
  login: Open the page to everyone. The information must be available without registration.
  server_error: Find the error in the site's log and mend it, then check again.
  script_drawn: >-
    Put the content and the menu in the HTML that the server sends. The robot is not known to run scripts.
    With -a render=auto, eduscrape reads such pages in a browser.
  render_blocked: >-
    Put the content in the HTML that the server sends. To read it as it is, allow its scripts and data in robots.txt,
    and list any other host that serves them under hosts in a profile.
  render_timeout: Put the content in the HTML that the server sends, or allow more time with -s RENDER_TIMEOUT=SECONDS.
  browser_failed: Check again. If it happens again, add -L INFO to the command to see the browser's own message.
  bad_response: Correct the server's headers and compression. Browsers forgive such faults, but programs may not.
  offsite: Publish it on this site. If that host is yours, list it under hosts in a profile.
  captcha: Exempt /sveden/ from the anti-bot protection.
  framed: Put the content in the page itself, or link the frame's page with addRef.
  not_html: Publish the information as an HTML page.
  tls: Mend the HTTPS set-up, or check the site at its http:// address.
  too_large: Split the page, or raise the limit with -s DOWNLOAD_MAXSIZE=BYTES.
  too_many_tags: Split the page, or raise the limit with -s PAGE_MAX_TAGS=NUMBER.
  section_limit: Raise the limit with -s SECTION_MAX_PAGES=NUMBER or -s SECTION_MAX_BYTES=BYTES.
  not_followed: Check the site's folder or its address.
  deadline: Allow more time with -s SITE_DEADLINE=SECONDS.
  interrupted: Run the check again. With -a resume=FILE it skips the finished sites.
  internal_error: Report it to eduscrape's developers, with the log.
