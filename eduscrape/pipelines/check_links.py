class CheckLinks:
    """Does nothing, since the spider checks links. It is here for settings that still name it."""
