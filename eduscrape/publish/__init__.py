"""Publishing the tags to a WordPress site, in a form that its editors keep."""
