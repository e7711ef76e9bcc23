"""The static site: the Sphinx extension, the browser's Python, and saving for use offline."""
