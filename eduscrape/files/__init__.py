"""Local files and S3, tables and YAML as people save them, and web addresses."""
