"""Ask the rules: what can be found, and the script that finds it in the page."""
