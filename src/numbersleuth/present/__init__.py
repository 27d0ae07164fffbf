"""Screens, drawn from plain data with no web framework."""
