"""A Discord bot, on the public API alone. It needs the extra `movekeeper[discord]`."""
