"""How players ask about the rules, in English and in Italian. It is all model-written."""

TITLES = ("King Me", "Kingme", "Viva il Re")

# Words that mean the same in this game, beyond those that do in any.
SYNONYMS = (
    "character, piece, pawn, figure, guy, dude, person, meeple, man, personaggio, personaggi, "
    "pedina, pedine",
    "floor, level, storey, story, step, row, piano, piani, livello",
    "climb, move, moved, raise, promote, advance, go up, push, ascend, salire, sale, salita, "
    "muovere, muovo, mossa, spostare, promuovere, avanzare",
    "place, put, placement, piazzare, piazzamento, mettere, posizionare, collocare",
    "vote, election, ballot, poll, voto, votare, votazione, elezione",
    "veto, vetoes, no, nos, no card, no vote, reject, rejected, vote down, voted down, vote "
    "against, against, thumbs down, red card, bocciare, bocciato, bocciatura, respinto, contro, "
    "contrario, carta no, veti, say no, said no, voto no",
    "yes, yes card, yes vote, approve, unanimous, green card, thumbs up, favorevole, unanimità, "
    "carta sì, voto sì, votano sì, say yes, said yes",
    "goal card, goal, objective, secret card, list, mission, obiettivo, obiettivi, carta "
    "obiettivo, lista",
    "favourite, favorite, favorito, favoriti, preferito, rooting for, support, backing",
    "throne, top, trono, cima",
    "candidate, nominee, candidato",
    "elected, crowned, eletto, incoronato",
    "eliminate, out, dead, die, dies, killed, fuori, morto",
    "servant, ground floor, bottom, floor 0, floor zero, servo, servi, servitù, piano terra, "
    "piano zero",
    "castle, board, tower, castello, tabellone",
    "zero, 0, nothing, nil, no points, niente, nulla, nessun punto",
    "full, capacity, room, fit, crowded, pieno, capienza, posto",
    "tie, draw",
)

# For each rule and ruling, some questions in English and some in Italian.
QUESTIONS = {
    "KM-1": (
        "Who starts the game? Who goes first? How do we set up? Are the goal cards reshuffled? "
        "How many can play? How many players is it for?",
        "Chi comincia? Come si prepara il gioco? Le carte obiettivo si rimescolano? In quanti si "
        "gioca?",
    ),
    "KM-2": (
        "What does each player get? How many No cards do I get? Are vetoes refreshed each round? "
        "Do unused No cards carry over? Do I get a new goal card every round? Do eliminated "
        "characters return next round? Is the castle reset? Do my No cards come back in the next "
        "round? How many vetoes do I have? Do we get our vetoes back?",
        "Quante carte No ha ogni giocatore? Le carte No si recuperano a ogni manche? Si pesca un "
        "nuovo obiettivo? I personaggi eliminati tornano in gioco? Quanti veti ho? I veti tornano "
        "a ogni manche?",
    ),
    "KM-3": (
        "What is my goal card for? Which characters are mine? How many favourites do I have? Can "
        "two players share a favourite? Does the order of the names matter? Do characters have "
        "powers? Can we both have the same character on our cards? Can two of us score the same "
        "King? What are the six names on my card?",
        "A cosa serve la carta obiettivo? Quali sono i miei personaggi? Due giocatori possono "
        "avere lo stesso favorito? I personaggi hanno poteri? Cosa sono i sei nomi sulla carta?",
    ),
    "KM-4": (
        "How does placing work? Which floors can I place on? Can I start a character on floor 5, "
        "on floor 0 or on the throne? Must I place my own favourites? Can I place anyone? Can I "
        "place a character straight on the top floor, with the Nobles? Where do the characters "
        "start?",
        "Come funziona il piazzamento? Dove posso piazzare un personaggio? Posso piazzare al "
        "quinto piano? Devo piazzare i miei favoriti? Dove si mettono i personaggi all'inizio?",
    ),
    "KM-5": (
        "How many characters can be on a floor? Is there a limit per floor? What if a floor is "
        "full? Can a fifth character join a floor? Can I swap with someone on a full floor? Can "
        "five be on one floor? Is four the most on a floor?",
        "Qual è il massimo di personaggi per piano? Cosa succede se un piano è pieno? C'è un "
        "limite per piano? Quanti personaggi stanno su un piano?",
    ),
    "KM-6": (
        "How many characters does each player place? How many do we place with three, four, five "
        "or six players? Where do the leftover characters go? Who starts on the ground floor? "
        "When does placing end? What about unplaced characters?",
        "Quanti personaggi deve piazzare ogni giocatore? Dove vanno i personaggi avanzati? Chi va "
        "al piano zero? Quando finisce il piazzamento?",
    ),
    "KM-7": (
        "Who moves first after placement? Who starts climbing? What is the turn order? Which way "
        "does play go?",
        "Chi muove per primo dopo il piazzamento? Chi inizia la salita? In che ordine si gioca?",
    ),
    "KM-8": (
        "What do I do on my turn? Can I move any character? Can I move someone who is not mine? "
        "Can I move a character down? Can I move up two floors? Can I skip a floor? Can I pass? "
        "Do I have to move? Can I move two characters? Can I move the same one again? Can I only "
        "move my favourites? Can I jump over a full floor? How far does a character move?",
        "Cosa si fa nel proprio turno? Posso muovere qualsiasi personaggio? Si può scendere? Di "
        "quanti piani si sale? Posso passare? Sono obbligato a muovere? Posso muovere i "
        "personaggi degli altri? Posso saltare un piano?",
    ),
    "KM-9": (
        "When is there an election? What triggers a vote? What happens when someone reaches the "
        "throne? How does a character become a candidate? Who takes the crown? What is the crown "
        "for? What happens when a character gets to the top? Is the vote held immediately? "
        "Someone moved up from floor five?",
        "Quando si vota? Come si diventa candidato? Chi prende la corona? Cosa succede se un "
        "personaggio sale al trono? Cosa succede quando un personaggio arriva al trono? Un "
        "personaggio sale dal quinto piano?",
    ),
    "KM-10": (
        "How does voting work? Who votes? Does the crown holder vote? Is the vote secret? Do we "
        "vote at the same time? Can I abstain? What if I have run out of No cards? Can I vote No "
        "on my own candidate? Can I refuse to vote? Does everyone have to vote? Must I vote Yes "
        "with no vetoes left? Can I play two No cards?",
        "Come si vota? Vota anche chi ha la corona? Si vota in segreto e insieme? Posso "
        "astenermi? Se ho finito le carte No devo votare? Devono votare tutti?",
    ),
    "KM-11": (
        "How is the King elected? What if everyone votes Yes? Is a majority enough? Must it be "
        "unanimous? When does a round end?",
        "Come viene eletto il Re? Cosa succede se tutti votano sì? Basta la maggioranza? Quando "
        "finisce la manche?",
    ),
    "KM-12": (
        "What happens if someone votes No? Is one No enough? What if several players veto at "
        "once? Do I get my No card back? Is the Yes card used up? What happens to a rejected "
        "candidate? Can an eliminated character return? What if the vote is split or tied? One No "
        "and the rest Yes? Does the rejected candidate go back down or leave the castle? Is a No "
        "card used up?",
        "Cosa succede se qualcuno vota No? Quanti No servono? Se in due votano No si perdono "
        "entrambe le carte? La carta Sì si riprende? Che fine fa il candidato bocciato? Basta un "
        "solo No? Il bocciato torna nel castello?",
    ),
    "KM-13": (
        "Who moves after a veto? Who plays next after a failed election? Whose turn is it after a "
        "candidate is eliminated? How do we carry on after a No?",
        "Chi gioca dopo un veto? Chi muove dopo un'elezione fallita? Come si riprende dopo un No?",
    ),
    "KM-14": (
        "How do we score? What is each floor worth? How many points for the King? Do eliminated "
        "characters score? What are servants worth? When do we reveal our goal cards? Do only my "
        "favourites score? Are eliminated favourites minus points? Does a floor score its number? "
        "Does the player who crowned the King get a bonus?",
        "Come si calcola il punteggio? Quanto vale il Re? Quanti punti vale ogni piano? Gli "
        "eliminati danno punti? Quando si rivelano gli obiettivi? Un favorito eliminato toglie "
        "punti?",
    ),
    "KM-15": (
        "What if I score zero? How do I get 33 points? Is there a bonus for no points? Does the "
        "zero rule apply in every round? What is special about the third or last round? What if "
        "all my favourites are eliminated?",
        "Cosa succede se faccio zero punti? Come si fanno 33 punti? Cosa cambia nella terza e "
        "ultima manche?",
    ),
    "KM-16": (
        "Who starts the next round? Who goes first in the second or third round? What happens "
        "between rounds? What do we do with used goal cards?",
        "Chi comincia la manche successiva? Chi inizia la seconda manche? Cosa si fa con gli "
        "obiettivi usati?",
    ),
    "KM-17": (
        "How do I win? How many rounds are there? When does the game end? How long is a game? "
        "What is the aim of the game? Who wins overall?",
        "Come si vince? Quante manche si giocano? Quando finisce la partita? Qual è lo scopo del "
        "gioco? Chi vince la partita?",
    ),
    "KM-18": (
        "What if two players tie? What is the tie-breaker? Who wins with the same total score? "
        "Can the win be shared? What if the game ends in a draw?",
        "Chi vince in caso di pareggio? Come funziona lo spareggio? Abbiamo gli stessi punti? Se "
        "finiamo pari chi vince?",
    ),
    "KM-19": (
        "What information is public? Can we see who voted No? Are scores open? Are votes "
        "anonymous?",
        "Quali informazioni sono pubbliche? Si vede chi ha votato No? I punteggi sono visibili?",
    ),
    "KM-20": (
        "What is secret? Can I show my goal card? Can I ask how many No cards someone has left? "
        "Can I look through the discarded No cards? Can I look at the goal deck? Must I hide my "
        "hand? Can I tell people my favourites? Can we talk about our goals?",
        "Cosa è segreto? Posso mostrare il mio obiettivo? Posso chiedere quante carte No restano "
        "agli altri? Posso guardare gli scarti? Posso dire agli altri i miei favoriti?",
    ),
    "R1": (
        "What if nobody can move? Can I skip my turn?",
        "Il gioco può bloccarsi? E se non posso muovere?",
    ),
    "R2": (
        "What if all the characters are eliminated?",
        "Possono essere eliminati tutti i personaggi?",
    ),
    "R3": (
        "Does the limit apply to the top and bottom floors? Can servants move up?",
        "Il limite vale anche per i piani 0 e 5? I servi possono salire?",
    ),
    "R4": (
        "Can I keep track of the vetoes played?",
        "Posso contare le carte No?",
    ),
    "R5": (
        "Can I vote against a character I moved to the throne?",
        "Posso votare contro il mio candidato?",
    ),
    "R6": (
        "Do old goal cards go back in the deck?",
        "Gli obiettivi usati tornano nel mazzo?",
    ),
    "R7": (
        "Is the 33 for a zero total or a zero round? Can two players both get 33?",
        "Quale zero vale 33? Possono prenderli in due?",
    ),
    "R8": (
        "Do servants count for the tie-break?",
        "I servi contano per lo spareggio?",
    ),
    "R9": (
        "What is the maximum score in a round?",
        "Qual è il punteggio massimo?",
    ),
    "R10": (
        "Are there any variants? Can we play with two players?",
        "Ci sono varianti? Si può piazzare a caso?",
    ),
}
