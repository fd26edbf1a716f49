"""What a person has decided about a site's items. docs/teaching.md describes the file and its effect."""
