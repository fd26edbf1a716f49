"""Finding each section's page, and walking its additional pages."""
