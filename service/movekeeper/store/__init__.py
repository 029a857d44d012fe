"""Where commits and snapshots are kept: Postgres, or SQLite for one process."""
