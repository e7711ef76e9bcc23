"""The same pages under Voila, with a kernel for each open tab."""
