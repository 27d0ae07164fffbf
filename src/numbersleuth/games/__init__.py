"""The games. Nothing here knows of storage, HTTP or screens."""
