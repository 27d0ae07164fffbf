"""Printable sheets, set with Typst."""
