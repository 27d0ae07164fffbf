"""Rules for naming things: noun phrases, lists and quantities."""
