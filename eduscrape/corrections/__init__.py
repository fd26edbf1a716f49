"""What a person has decided about a site's items. docs/corrections.md describes the file and its effect."""
