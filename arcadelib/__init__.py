"""Learn 2D game programming by rebuilding a game library."""
