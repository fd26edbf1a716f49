"""Numbers, dates, phones and terms from fixed lists. A text that could be read in two ways gives none."""
