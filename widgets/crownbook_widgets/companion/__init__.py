"""What stands beside a real table: entry forms and advice."""
