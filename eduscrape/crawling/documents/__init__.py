"""Under ``documents=yes``: finding, downloading and inspecting the files that sections link to."""
