"""Looking inside a downloaded file: its true format, its text and its signature."""
