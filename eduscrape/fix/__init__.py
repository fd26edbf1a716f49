"""Writing the markup into a site's own pages. docs/fixing.md says what is changed and what never is."""
