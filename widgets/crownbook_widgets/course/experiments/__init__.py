"""The experiments that the course runs."""
