"""Local files and S3: reading inputs, checking outputs before a crawl, and storing feeds."""
