"""Load, decide, append: where the pure engine meets the database and the clock."""
