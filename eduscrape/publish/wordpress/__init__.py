"""The WordPress side: its REST API, and the plugin that turns classes into tags."""
