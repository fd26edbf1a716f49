"""The site of a small invented university, with a few deliberate faults. Nobody named in it exists."""
