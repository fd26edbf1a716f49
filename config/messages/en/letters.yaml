letters:
  written: "Letters written to {folder}: {count}. Read each before you sign it, since a program can misread a page."
  nothing_lacking: "Sites where nothing is plainly lacking, which get none: {count}."
  provisional: "Provisional sites, which get none: {count}."
  no_clauses: "Sites whose results name no clauses, which get none: {count}. Check them again with this release and the default catalogue."
