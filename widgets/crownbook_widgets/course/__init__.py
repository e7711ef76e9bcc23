"""The course in probability. Each page imports its own module, and so only the games it uses."""

# Pages import their modules straight from this package, as in ``course.counting``.
__path__.append(f"{__path__[0]}/pages")
