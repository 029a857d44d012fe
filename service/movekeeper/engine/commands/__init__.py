"""What clients can ask for. Each is a function of the table and the request."""
