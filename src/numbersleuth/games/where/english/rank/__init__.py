"""From parses to the few readings worth offering, or to the reason why there are none."""
