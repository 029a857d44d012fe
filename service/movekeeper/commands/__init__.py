"""What a client can ask for, and deciding it. Like the engine, this is pure."""
