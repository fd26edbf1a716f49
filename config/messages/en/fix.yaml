fix_terminal:
  section: Section
  before: Before
  after: After
  changes: Changes
  skipped: Left to you
  unread: "Some pages could not be read, and are left as they are: {sections}."
  changed: "Score: {before} before, {after} after. Pages changed: {pages}."
  unchanged: "There is nothing that can be changed automatically. Score: {before}."
  unsure: "Places in doubt, left without a tag for you to check: {count}."
  next: Your site was not touched. Open {review} to see each change and what is left to do.

fix_failures:
  failed: "nothing was written: {failure}"
  stopped: "nothing was written: the crawl was stopped"
  unreachable: "nothing was written, since no section could be read: {cause}"

fix_certificate:
  refusal: >-
    nothing was written, since the certificate of {host} does not verify, and its pages may have been altered on the way. {cause}
    You can also run fix on a folder that holds the site's files.
  untrusted: >-
    Its authority is not trusted here, or the server does not send the whole chain. To trust an authority, such as the Russian
    national one, save its root and intermediate certificates in one PEM file and run the command with SSL_CERT_FILE=that-file.pem.
  expired: It has expired, so renew it.
  not_yet_valid: It is not valid yet, so check this computer's clock.
  wrong_host: It was issued for another name. Give the address that it was issued for, or get a certificate for this one.
