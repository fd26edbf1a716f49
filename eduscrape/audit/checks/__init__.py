"""One module for each family of findings. docs/findings.md lists their codes."""
