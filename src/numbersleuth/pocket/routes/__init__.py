"""The routes that one device needs. Each module matches one of the server’s."""
