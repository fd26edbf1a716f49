"""Reading the files that people give us, as they really save them, and the data that ships with the package."""
