documents:
  title: Documents
  sheet: documents
  columns:
    site: Site
    section: Section
    tag: Tag
    item: Item
    url: Document
    outcome: Outcome
    format: Format
    bytes: Bytes
    text: Searchable text
    signature: Electronic signature
    sha256: SHA-256
  size: "{kilobytes} KB"
  text: {found: found, none: none found}
  signatures: {embedded: in the file, stamp: a stamp, detached: in a separate file, none: none found}
  # In place of the words that are used of a page.
  outcomes:
    too_large: the file is over the size limit
    cut_off: the file arrived cut short
    disguised_not_found: the server sends a web page in place of the file
  note: >-
    We look for signs of a signature and verify no certificate. A stamp that is only a picture cannot be read,
    so “none found” does not mean that a document is invalid.
