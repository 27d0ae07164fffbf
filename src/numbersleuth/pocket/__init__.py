"""The pocket edition: the same Python in a browser, with no server. See docs/pocket.md."""
