"""The name by which a book's ``_config.yml`` asks for the Sphinx extension."""

from .static.extension import setup

__all__ = ["setup"]
