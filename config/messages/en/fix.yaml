fix_terminal:
  section: Section
  before: Before
  after: After
  changes: Changes
  skipped: Left to you
  unread: "Some pages could not be read, and are left as they are: {sections}."
  changed: "Score: {before} before, {after} after. Pages changed: {pages}."
  unchanged: "There is nothing that can be changed automatically. Score: {before}."
  next: Your site was not touched. Open {review} to see each change and what is left to do.
