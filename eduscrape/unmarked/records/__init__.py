"""Tables, cards and runs of lines, all cut into records with slots."""
