"""A chart parser for any grammar of patterns. It knows no English."""
