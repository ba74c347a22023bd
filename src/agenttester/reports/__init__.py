"""What the client reads: one report model, and a writer for each format."""
