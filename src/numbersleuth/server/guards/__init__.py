"""What is checked before a route sees a request."""
