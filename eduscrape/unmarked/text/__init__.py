"""Russian text as the reader sees it: words, phrases, sentences and the shapes of values."""
