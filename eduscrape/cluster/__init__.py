"""Running a list of sites as Scrapyd jobs on nodes that share only an S3 bucket."""
