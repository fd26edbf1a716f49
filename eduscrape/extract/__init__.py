"""Records, from marked and unmarked pages."""
