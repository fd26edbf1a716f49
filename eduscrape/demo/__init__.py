"""The demo site. The university is invented and its mistakes are on purpose. Nobody named in it exists."""
