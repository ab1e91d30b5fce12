"""What runs a game, whichever host shows it."""
