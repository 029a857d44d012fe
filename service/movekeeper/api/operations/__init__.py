"""Each module here declares its operations by being imported. `all_operations` imports them all."""
