class StoreError(Exception):
    """The database can't be used. The message says why, and what to do."""
