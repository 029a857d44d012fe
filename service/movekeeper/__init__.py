"""Movekeeper referees tabletop role-playing games over REST and GraphQL."""
