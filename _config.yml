title: Crownbook
author: the Crownbook contributors
copyright: "2026"
exclude_patterns: [".*", node_modules, "**/.ipynb_checkpoints"]

# The extension runs each page itself, as the browser will.
execute:
  execute_notebooks: "off"

crownbook:
  # Further pure-Python packages. Only a page that imports one fetches it.
  packages: [icepool]
  # The build runs this cell in the browser's Python, and stops if it raises.
  proof: |
    from crownbook_engine import to_court_the_king
    chance = to_court_the_king.chance("merchant", cards=["laborer"])
    assert round(chance, 4) == 0.488, f"a known hand came to {chance}"

parse:
  myst_enable_extensions: []

sphinx:
  extra_extensions: [crownbook.extension]
  config:
    include_patterns: ["book/**"]
    language: en
    nb_ipywidgets_js: {}
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    html_title: Crownbook
    html_context: { default_mode: auto }
    html_theme_options:
      logo: { text: Crownbook }
      navbar_persistent: []
      home_page_in_toc: false
      use_download_button: false
      use_fullscreen_button: false
      secondary_sidebar_items: []
      search_bar_text: Search the book
      extra_footer: >-
        An unofficial guide, in our own words and pictures. The games belong to their publishers.
