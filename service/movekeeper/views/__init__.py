"""What one viewer is shown: of a campaign, of a game and of a game session. This is pure."""
