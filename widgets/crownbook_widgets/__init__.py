"""The book's widgets. Pages call each game's package; nothing here is public API."""
