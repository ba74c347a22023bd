"""Tables as people save them, read as rows of text: see `reading`, then `header`."""
