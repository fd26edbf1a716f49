"""One module for each family of findings. docs/scores.md lists their codes."""
