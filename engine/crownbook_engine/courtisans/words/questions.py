"""How players ask about the rules, in English and in Italian. It is all model-written."""

TITLES = ("Courtisans", "Courtesans", "Courtisan", "Intrighi a Corte", "Intrighi")

# Words that mean the same in this game, beyond those that do in any.
SYNONYMS = (
    "card, courtier, cortigiano, cortigiani",
    "family, families, colour, color, suit, house, faction, famiglia, famiglie, colore, casata",
    "noble, nobleman, crown, nobile, nobili, x2, 2x",
    "guard, bodyguard, shield, guardia, guardie, scudo",
    "spy, spies, mask, spia, spie, maschera",
    "assassin, killer, murderer, dagger, assassino, assassini, sicario",
    "eliminate, kill, murder, assassinate, destroy, stab, get rid of, take out, uccidere, ucciso, "
    "ammazzare, assassinare",
    "victim, target, vittima, bersaglio",
    "mission, objective, goal, quest, secret goal, missione, missioni, obiettivo, obiettivi",
    "table, queen's table, queen, banquet, middle, centre, center, tavolo, tavola, regina, "
    "banchetto",
    "mat, cloth, board, carpet, tablecloth, tappetino, tappeto, tovaglia",
    "above, over, top, upper, sopra",
    "below, under, underneath, beneath, bottom, sotto",
    "esteemed, esteem, favour, favor, favoured, in the light, in grace, stimata, stimate, in "
    "luce, in grazia",
    "disgraced, disgrace, fallen, out of favour, out of favor, fall from grace, disgrazia, caduta "
    "in disgrazia",
    "neutral, neutrale, neutra",
    "domain, in front of, tableau, my area, dominio, davanti a",
    "area, zone, zona",
    "neighbour, neighbor, vicino",
    "draw, refill, replenish, pick up, pescare, pesco, pesca",
    "weight, weigh, peso, pesare",
    "protect, protection, immune, safe, proteggere, protegge",
    "butterfly, moth, farfalla",
    "toad, frog, rospo, rana",
    "nightingale, bird, usignolo",
    "hare, rabbit, lepre, coniglio",
    "stag, deer, cervo",
    "carp, fish, carpa",
)

# For each rule and ruling, some questions in English and some in Italian.
QUESTIONS = {
    "COU-1": (
        "How do we set up? How many cards are removed for two, three or four players? How many "
        "cards do I start with? How many can play? Do we use the whole deck? What is the hand "
        "size? How many cards are in a hand? How many cards are in the deck?",
        "Come si prepara il gioco? Quante carte si scartano in due, tre o quattro giocatori? Con "
        "quante carte si comincia? In quanti si gioca? Quante carte si hanno in mano?",
    ),
    "COU-2": (
        "How many missions do I get? Can I choose or swap my missions? What are the white and "
        "blue cards? Can I have two missions of one colour?",
        "Quante missioni riceve ognuno? Posso scegliere o cambiare le missioni? Cosa sono le "
        "carte bianche e blu?",
    ),
    "COU-3": (
        "Who goes first? Who starts? What is the turn order? Is play clockwise?",
        "Chi comincia? In che ordine si gioca? Si gioca in senso orario?",
    ),
    "COU-4": (
        "Where can cards be played? What is a domain? What is the Queen's table? Is there a "
        "maximum number of cards in a domain or a column?",
        "Dove si giocano le carte? Cos'è il dominio? Cos'è il tavolo della Regina? C'è un limite "
        "di carte in una zona?",
    ),
    "COU-5": (
        "What do I do on my turn? Must I play all three cards? Can I keep a card for later? Can I "
        "put two cards in the same place? Must I give a card to an opponent? Which opponent can I "
        "give a card to? In what order do I play my cards? Can I pass or discard? Can I refuse a "
        "card? Can I give two cards to myself or to rivals? Does it have to be the player next to "
        "me? Can I give every card to the same rival each turn?",
        "Cosa si fa nel proprio turno? Devo giocare tutte e tre le carte? Posso tenere una carta "
        "in mano? A quale avversario posso dare una carta? In che ordine gioco le carte? Posso "
        "passare? Posso mettere due carte nello stesso posto? Devo dare una carta a un "
        "avversario?",
    ),
    "COU-6": (
        "Where does a card go at the Queen's table? Who decides above or below? What does above "
        "or below the mat mean? Which column do I use? Can a family have cards on both sides?",
        "Dove metto la carta sul tavolo della Regina? Scelgo io sopra o sotto? In quale colonna "
        "va la carta?",
    ),
    "COU-7": (
        "When do I draw? How many cards do I draw? What if the deck runs out? Do I draw after "
        "each card? Do we reshuffle? How many cards should I have in hand?",
        "Quando si pesca? Quante carte si pescano? Cosa succede se finisce il mazzo?",
    ),
    "COU-8": (
        "What does a Noble do? How much is a Noble worth? Does a Noble count double at the table "
        "and in my domain? Is a disgraced Noble minus two? What is an ordinary card worth? Which "
        "cards count as two?",
        "Cosa fa il Nobile? Il Nobile vale doppio? Quanto vale una carta normale?",
    ),
    "COU-9": (
        "What does a Spy do? Which cards are played face down? Can I look at a Spy in my domain? "
        "Can I peek at my own Spy again? Can I play a Spy face up? Can I play any card face down? "
        "Someone gave me a face-down card, can I look?",
        "Cosa fa la Spia? La Spia si gioca coperta? Posso guardare una Spia nel mio dominio? "
        "Posso rivedere la mia Spia? Mi hanno dato una carta coperta, posso guardarla?",
    ),
    "COU-10": (
        "Where do I put a Spy at the Queen's table? Which column does a Spy go in? What is the "
        "Queen's column for? Does a Spy go above or below?",
        "In quale colonna va la Spia? A cosa serve la colonna della Regina? La Spia va sopra o "
        "sotto?",
    ),
    "COU-11": (
        "What does an Assassin do? Must an Assassin kill? Is killing optional? Who chooses the "
        "victim? Which cards can an Assassin reach? Can I kill a card in my own domain? Can it "
        "kill in another area? Does the Assassin stay after killing? Must the victim be of the "
        "same family?",
        "Cosa fa l'Assassino? È obbligatorio eliminare una carta? Chi sceglie la vittima? Posso "
        "eliminare una mia carta? L'Assassino resta in gioco?",
    ),
    "COU-12": (
        "Can an Assassin above the mat kill below it? Can an Assassin at the table kill in "
        "another column or family? Can it kill on the other side?",
        "L'Assassino sopra può eliminare una carta sotto? Può colpire un'altra colonna o famiglia "
        "al tavolo?",
    ),
    "COU-13": (
        "Can an Assassin kill a Guard? What does a Guard do? Can a Guard be removed? Can an "
        "Assassin kill another Assassin, a Noble or a Spy? Which cards are immune?",
        "Un Assassino può uccidere una Guardia? Cosa fa la Guardia? Un Assassino può eliminare un "
        "altro Assassino, un Nobile o una Spia?",
    ),
    "COU-14": (
        "What happens to a killed card? Where do eliminated cards go? Is an assassinated Spy "
        "revealed? Do dead cards count? Do we look at a Spy that is killed?",
        "Che fine fa una carta eliminata? La Spia eliminata si rivela? Le carte eliminate "
        "contano? Si guarda la Spia uccisa?",
    ),
    "COU-15": (
        "When does the game end? How many turns or rounds are there? Do we play out our hands "
        "when the deck is gone? How long is a game? When do we stop playing?",
        "Quando termina la partita? Quanti turni si giocano? Si continua dopo la fine del mazzo?",
    ),
    "COU-16": (
        "When are Spies revealed? What happens to Spies at the end? Does a Spy count for its "
        "family? Does a Spy stay on its side when turned over? Do Spies score? When are the "
        "face-down cards revealed?",
        "Quando si rivelano le Spie? Cosa succede alle Spie a fine partita? La Spia conta per la "
        "sua famiglia? Le Spie danno punti? Quando si girano le carte coperte?",
    ),
    "COU-17": (
        "When is a family esteemed or disgraced? What if a family has equal cards above and "
        "below? What if a family ties? What does neutral mean? What if a family has no cards at "
        "the table? How do we tell which families are good or bad? Which families score? More "
        "cards below than above? Is a family with as many above as below worth anything?",
        "Quando una famiglia è stimata o in disgrazia? Cosa succede se sopra e sotto sono pari? "
        "Cosa vuol dire neutrale? Se una famiglia non ha carte al tavolo? Quali famiglie danno "
        "punti?",
    ),
    "COU-18": (
        "How do we score? What is each card in my domain worth? Do disgraced cards cost points? "
        "Are neutral cards worth anything? Do cards given by rivals count? Do cards at the table "
        "score for me?",
        "Come si calcola il punteggio? Quanto vale ogni carta del dominio? Le carte in disgrazia "
        "tolgono punti? Contano le carte ricevute dagli altri?",
    ),
    "COU-19": (
        "How many points is a mission worth? Is there a penalty for failing a mission? Can I "
        "score both missions? When are missions checked? Do missions count cards or weight? How "
        "do missions score? I completed both missions?",
        "Quanto vale una missione? C'è una penalità se fallisco la missione? Quando si "
        "controllano le missioni? Come si contano le missioni? Ho completato entrambe le "
        "missioni?",
    ),
    "COU-20": (
        "How do I win? What is the aim of the game? What happens if two players tie? Is there a "
        "tie-breaker? Can a score be negative?",
        "Come si vince? Qual è lo scopo del gioco? Cosa succede in caso di pareggio? Il punteggio "
        "può essere negativo?",
    ),
    "COU-21": (
        "What information is public? Can I count the cards in the deck? Can I look at eliminated "
        "cards? Can I look through a rival's domain?",
        "Quali informazioni sono pubbliche? Posso contare le carte del mazzo? Posso guardare le "
        "carte eliminate?",
    ),
    "COU-22": (
        "Are missions secret? Can I reveal my mission or my hand? May I look at my own missions? "
        "May I remember my Spies?",
        "Le missioni sono segrete? Posso mostrare la mia missione o la mia mano? Posso ricordare "
        "le mie Spie?",
    ),
    "COU-23": (
        "Can we see the cards put back in the box? Can I look at the deck or the unused missions? "
        "Do we know which cards are missing? Can I look at the cards removed at the start?",
        "Si possono vedere le carte tolte? Posso guardare il mazzo o le missioni avanzate? Posso "
        "guardare le carte scartate all'inizio?",
    ),
    "R1": (
        "Is a Noble one card or two for an objective?",
        "I Nobili valgono doppio nelle missioni?",
    ),
    "R2": (
        "Does a tie count as fewer than my neighbour? Who is my neighbour with two players?",
        "Se sono pari col vicino di sinistra la missione vale?",
    ),
    "R3": (
        "Do Spies count for missions?",
        "Le Spie contano per le missioni?",
    ),
    "R4": (
        "Are missions worth 2 or 3?",
        "Le missioni valgono 2 o 3 punti?",
    ),
    "R5": (
        "Do tied players share the victory?",
        "Chi vince in caso di parità?",
    ),
    "R6": (
        "Can I save an Assassin's kill for later? Can an Assassin kill itself?",
        "Quando colpisce l'Assassino e chi decide?",
    ),
    "R7": (
        "Can I kill a face-down card?",
        "Si può uccidere una Spia?",
    ),
    "R8": (
        "Can I see a Spy that a rival played on me?",
        "Mi hanno dato una Spia, posso guardarla?",
    ),
    "R9": (
        "Does a Guard protect my whole domain or its family?",
        "La Guardia protegge le altre carte?",
    ),
    "R10": (
        "Does everyone get the same number of turns?",
        "Le 60, 72 o 84 carte includono le mani iniziali?",
    ),
}
