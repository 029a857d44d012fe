"""What can happen in a campaign. Tags and fields are a stored format."""
