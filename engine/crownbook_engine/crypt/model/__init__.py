"""The rules, as data with no words."""
