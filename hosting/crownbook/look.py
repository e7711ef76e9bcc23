"""The style sheets, fonts, logo and script that both hosts dress the pages in."""

import shutil
from pathlib import Path

from .sources import HERE, location

THEME = HERE / "theme"
FONTS = {
    "alegreya": ("Alegreya", ("400-normal", "400-italic", "700-normal")),
    "alegreya-sans": ("Alegreya Sans", ("400-normal", "700-normal")),
}


def write_look(folder: Path, host_sheet: str, modules: Path | None) -> None:
    """Write ``crownbook.css`` and its files. Without npm's ``modules``, system fonts stand in."""
    folder.mkdir(parents=True, exist_ok=True)
    rules = []
    for package, (family, cuts) in FONTS.items():
        for cut in cuts if modules else ():
            name = f"{package}-latin-{cut}.woff2"
            shutil.copy(Path(modules or "", "@fontsource", package, "files", name), folder)
            weight, style = cut.split("-")
            rules.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
                f'font-style: {style}; font-display: swap; src: url("{name}"); }}'
            )
    palette = location("crownbook_widgets") / "kit/front/look.css"
    sheets = (palette, THEME / "prose.css", THEME / host_sheet, THEME / "outputs.css")
    rules += [sheet.read_text(encoding="utf-8") for sheet in sheets]
    (folder / "crownbook.css").write_text("\n".join(rules), encoding="utf-8")
    for name in ("crown.svg", "chapter.js", "drawing.js"):
        shutil.copy(THEME / name, folder)
