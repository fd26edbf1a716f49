"""From an address to a page that was really read, or to the reason why not."""
