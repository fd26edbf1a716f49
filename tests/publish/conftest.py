from tests.support.wordpress import wordpress, wordpress_server  # noqa: F401
