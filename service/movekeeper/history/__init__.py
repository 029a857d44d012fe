"""The log as a whole: its pages, how far an undo reaches, export, import, fork and the dice."""
