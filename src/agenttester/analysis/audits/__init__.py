"""What an audit found: its quotes, and its observations grouped into findings."""
