"""The web server: routes, transactions, tokens, limits and worker processes."""
