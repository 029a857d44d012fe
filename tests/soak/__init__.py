"""Play through real servers while they are broken, then check that nothing was lost."""
