"""What can happen to a Blightburg character. Tags and fields are a stored format."""
