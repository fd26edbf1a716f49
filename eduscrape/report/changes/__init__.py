"""What ``diff`` prints and writes."""
