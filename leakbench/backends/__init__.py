"""Back ends: whatever turns chat messages into a reply."""
