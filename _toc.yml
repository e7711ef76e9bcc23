format: jb-book
root: book/index
parts:
  - caption: To Court the King
    chapters:
      - { file: book/to_court_the_king/learn, title: Learn }
      - { file: book/to_court_the_king/play, title: Play }
      - { file: book/to_court_the_king/odds, title: Odds }
      - { file: book/to_court_the_king/table, title: At the table }
      - { file: book/to_court_the_king/rules, title: Rules }
