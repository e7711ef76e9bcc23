title: My dice book
author: A teacher

crownbook:
  # Further pure-Python packages that your pages import. List them in requirements.txt too.
  packages: []
