"""The NumPy solvers. Import them on first use, so that playing needs only the standard library."""
