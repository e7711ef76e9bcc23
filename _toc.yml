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
  - caption: Dice of Crowns
    chapters:
      - { file: book/dice_of_crowns/learn, title: Learn }
      - { file: book/dice_of_crowns/play, title: Play }
      - { file: book/dice_of_crowns/odds, title: Odds }
      - { file: book/dice_of_crowns/table, title: At the table }
      - { file: book/dice_of_crowns/rules, title: Rules }
