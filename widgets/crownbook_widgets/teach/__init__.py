"""Lessons, labs, exercises and reference sheets."""
