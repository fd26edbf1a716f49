"""Learning from pages that hold one record each: the template repeats from page to page, and the values vary."""
