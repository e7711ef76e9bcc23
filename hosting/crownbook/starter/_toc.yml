format: jb-book
root: book/index
# To add pages, take the # off the lines that you want.
chapters:
#  - file: book/my-page          # your own book/my-page.ipynb or book/my-page.md
#  - file: book/course/counting  # one of Crownbook's pages
#  - file: book/dice_of_crowns   # a whole chapter of Crownbook
