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
  - caption: King Me!
    chapters:
      - { file: book/king_me/learn, title: Learn }
      - { file: book/king_me/play, title: Play }
      - { file: book/king_me/odds, title: Odds }
      - { file: book/king_me/table, title: At the table }
      - { file: book/king_me/rules, title: Rules }
  - caption: Crypt
    chapters:
      - { file: book/crypt/learn, title: Learn }
      - { file: book/crypt/play, title: Play }
      - { file: book/crypt/odds, title: Odds }
      - { file: book/crypt/table, title: At the table }
      - { file: book/crypt/rules, title: Rules }
  - caption: Courtisans
    chapters:
      - { file: book/courtisans/learn, title: Learn }
      - { file: book/courtisans/play, title: Play }
      - { file: book/courtisans/odds, title: Odds }
      - { file: book/courtisans/table, title: At the table }
      - { file: book/courtisans/rules, title: Rules }
  - caption: A course in probability
    chapters:
      - { file: book/course/counting, title: Counting outcomes }
      - { file: book/course/binomial, title: The binomial }
      - { file: book/course/drawing, title: Drawing cards }
      - { file: book/course/trees, title: Decisions as trees }
      - { file: book/course/beliefs, title: Updating beliefs }
      - { file: book/course/simulation, title: Simulation }
      - { file: book/course/python, title: From Python }
      - { file: book/course/teachers, title: For teachers }
  - caption: Build your own
    chapters:
      - { file: book/own/ask, title: Ask your own }
      - { file: book/own/dice, title: One die and a button }
      - { file: book/own/chart, title: A chart that follows }
      - { file: book/own/bot, title: A bot of your own }
