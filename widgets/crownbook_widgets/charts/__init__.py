"""Plotly charts of chances and averages."""
