"""Work that goes on beside requests, and how it is shared out."""
