class RefusedError(Exception):
    """Input or a request that was turned down, with nothing changed.

    The message is for the user: it says what is wrong and what to do.
    """
