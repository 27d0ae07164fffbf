"""Loads on one real server, with SQLite, on loopback."""
