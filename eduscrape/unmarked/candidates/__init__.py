"""The spans of a page that may be stand-alone values. Nothing here decides what they are."""
