"""``review.html``: the changes on the site's own text, the code to paste, and what is left to a person."""
