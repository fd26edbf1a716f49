"""The addresses of the local page, one group a file."""
