"""A site as the user named it: its identity, its scope, and lists of sites."""
