// Keep the current chapter in view in the sidebar, and in the drawer that a phone has instead.
addEventListener("DOMContentLoaded", () => {
  function showChapter() {
    const link = document.querySelector(".bd-links a.current, .cb-rail a[aria-current]");
    const rail = link?.closest(".bd-sidebar-primary, .cb-drawer");
    if (!rail) return;
    const list = link.closest("details, .bd-sidenav");
    const caption = list.matches("details") ? list : (list.previousElementSibling ?? list);
    const view = rail.getBoundingClientRect();
    const below = (end) => end.getBoundingClientRect().bottom - Math.min(view.bottom, innerHeight);
    const above = (start) => start.getBoundingClientRect().top - view.top;
    // Of a chapter too long for the window, the current page matters most.
    rail.scrollTop += Math.max(0, below(list) + 8);
    rail.scrollTop += Math.min(0, above(caption) - 8);
    rail.scrollTop += Math.max(0, below(link) + 8);
  }
  // The theme first scrolls the sidebar to where it was on the last page.
  setTimeout(() => {
    showChapter();
    document.fonts.ready.then(showChapter);
  });
  for (const drawer of document.querySelectorAll("#pst-primary-sidebar-modal, #cb-menu")) {
    const attributeFilter = ["open", "aria-expanded"];
    new MutationObserver(showChapter).observe(drawer, { attributeFilter });
  }
});
