"""Static sites that run on the web host: the book, and a student's published game."""
