"""King Me!: push thirteen characters up a castle, while secretly backing six of them."""

__all__: list[str] = []
