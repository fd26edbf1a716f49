"""The local page of ``eduscrape serve``. It runs the commands and the pipelines, and judges nothing itself."""
