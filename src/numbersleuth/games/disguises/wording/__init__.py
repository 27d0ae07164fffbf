"""Every sentence that this game’s coach says, made from data."""
