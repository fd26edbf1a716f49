"""Reading the data of a section that has no markup, with no input from the user."""
