"""How players ask about the rules, in English and in Italian. It is all model-written."""

TITLES = ("To Court the King", "Court the King", "Um Krone und Kragen", "TCTK", "TCK")

# Words that mean the same in this game, beyond those that do in any.
SYNONYMS = (
    "keep, kept, set aside, put aside, aside, lock, locked, freeze, frozen, bank, hold, save, "
    "tenere, tengo, tenuto, conservare, mettere da parte, metto da parte, messo da parte, "
    "bloccare, congelare, accantonare, put to the side, to one side, set apart, da parte",
    "buy, bought, purchase, take, took, taken, claim, recruit, hire, acquire, afford, comprare, "
    "acquistare, prendere, preso, reclutare, ricomprare",
    "card, character, courtier, personaggio, personaggi",
    "cost, price, pay, paid, requirement, combination, combo, pattern, costo, costa, prezzo, "
    "pagare, requisito, combinazione",
    "ability, abilities, power, effect, abilità, potere, effetto",
    "display, market, shop, for sale, stock, supply, mercato, in vendita, riserva",
    "copy, copies, duplicate, copia, copie, doppione",
    "marker, start marker, start player token, first player token, token, segnalino",
    "mark, high score, record, best result, best roll, highest roll, target, primato, miglior "
    "risultato",
    "final round, last round, final, finale, showdown, endgame, last turn, round finale, ultimo "
    "round, ultimo giro, ultimo turno, turno finale, sfida finale",
    "of a kind, matching, identical, same number, same face, uguali, identici",
    "pair, doubles, coppia, coppie",
    "triple, triplet, tris",
    "full house, full",
    "run, straight, sequence, scala, sequenza",
    "odd, dispari",
    "even, pari",
    "tier, level, rank, livello, dorso",
    "change, modify, alter, adjust, manipulate, modificare, cambiare",
    "active, attivo, attivi",
    "fool, jester, joker, giullare, buffone, matto",
    "charlatan, ciarlatano",
    "farmer, peasant, contadino",
    "maid, serving maid, domestica, serva, cameriera",
    "philosopher, filosofo",
    "laborer, labourer, worker, craftsman, artigiano",
    "guard, watchman, guardiano, guardia",
    "hunter, cacciatore",
    "astronomer, astronomo",
    "merchant, trader, mercante",
    "noblewoman, hostess, lady, dama di corte, dama",
    "pawn broker, pawnbroker, banker, banchiere",
    "knight, cavaliere",
    "magician, wizard, sorcerer, stregone, mago",
    "alchemist, alchimista",
    "bishop, vescovo",
    "nobleman, noble, nobiluomo, nobile",
    "general, commander, comandante, generale",
    "steal, take away, take off, take back, portare via, porto via, strappare",
    "equal, match, matched, eguagliare",
    "raise, plus, increase, bump up, aumentare, alzare",
)

# For each rule and ruling, some questions in English and some in Italian.
QUESTIONS = {
    "TCK-1": (
        "What comes in the box? How many dice are there in the game? Are my cards secret or face "
        "up? What are the components? Are there enough dice? What if we run out of dice? Is "
        "twelve dice the limit?",
        "Cosa c'è nella scatola? Quanti dadi ci sono? Le carte sono scoperte o segrete? Bastano "
        "dodici dadi?",
    ),
    "TCK-2": (
        "How do we set up? How many cards do we lay out? How many copies of each character for "
        "two, three, four or five players? Which cards are for sale? Do we use all the cards with "
        "fewer players? How many of each card go on the table? How many cards per pile?",
        "Come si prepara il gioco? Quante carte si mettono sul tavolo? Quante copie per due, tre, "
        "quattro o cinque giocatori? Quante carte per ogni livello?",
    ),
    "TCK-3": (
        "Who starts? Who goes first? Who gets the start marker at the beginning? Do we begin with "
        "any cards? How many can play? How is the first player chosen? How many players is it "
        "for? Who rolls first?",
        "Chi comincia? Chi è il primo giocatore? Si parte con delle carte? In quanti si gioca? "
        "Chi tira per primo? Quanti giocatori servono?",
    ),
    "TCK-4": (
        "How do I pay for a card? Do spare dice spoil a combination? Must I match the cost "
        "exactly? Do all my dice count towards a total? Must all the dice be odd or even? Can I "
        "use just some of my dice for a cost? What counts as a straight? May I overpay? Does a "
        "total have to be exact, or at least that much? Does a spare die ruin a run or a pair? I "
        "have more dice than the card needs? Do leftover dice matter?",
        "Come si paga una carta? I dadi in più contano? Devono essere tutti pari o tutti dispari? "
        "Per la somma valgono tutti i dadi? Cos'è una scala? Il totale deve essere esatto? Se ho "
        "più dadi del necessario va bene?",
    ),
    "TCK-5": (
        "Is four of a kind two pairs? Can two pairs be the same number? Must a full house have "
        "different numbers? Is six of a kind three pairs or two triples? Can one die count twice? "
        "Do four the same buy the Astronomer? Do five the same buy the Noblewoman? Do six of the "
        "same buy the Bishop or the Nobleman?",
        "Quattro dadi uguali valgono come due coppie? Le coppie devono essere diverse? Cinque "
        "uguali valgono come full? Un dado può contare due volte? Sei dadi uguali valgono per il "
        "Vescovo?",
    ),
    "TCK-6": (
        "Can a die go above six? Can I make a 7? Does a 6 wrap round to 1? Can a die go below "
        "one, to zero? What if adding pips takes a die too high? Can I raise a six with the Maid "
        "or the Noblewoman? What does a six become if I add one? Can I go past 6 with plus 3? Can "
        "the Philosopher or Alchemist make a zero or a seven?",
        "Un dado può superare il 6? Posso fare 7 aumentando un dado? Dopo il sei si ricomincia da "
        "uno? Si può scendere sotto l'uno? Un sei più uno diventa sette? Il Filosofo può portare "
        "un dado a zero?",
    ),
    "TCK-7": (
        "How many dice do I start with? How many dice do I roll? How does a turn begin? How do I "
        "get more dice? When do the Farmer's and General's extra dice come in? Can I use a card "
        "before rolling? How many dice on my first turn? Do start cards give their dice every "
        "turn?",
        "Quanti dadi si tirano all'inizio del turno? Come inizia il turno? Come ottengo più dadi? "
        "Posso usare una carta prima di tirare? Quanti dadi ho al primo turno?",
    ),
    "TCK-8": (
        "How does a turn work? How many times can I roll? Must I keep a die each roll? Can I "
        "reroll everything without keeping one? Can I keep several dice at once? Is there a limit "
        "of three rolls? When is my turn over? Can I stop early? What are active dice? When can I "
        "use my cards? Must I set a die aside after every roll? Do I keep rolling until every die "
        "is kept? Can the dice I keep be different numbers? When must I stop rolling?",
        "Come funziona un turno? Quante volte posso rilanciare? Bisogna mettere da parte almeno "
        "un dado a ogni lancio? Posso tenere più dadi insieme? Quando finisce il mio turno? Cosa "
        "sono i dadi attivi? Quanti dadi devo tenere a ogni tiro? C'è un limite ai rilanci? "
        "Quando devo smettere di tirare?",
    ),
    "TCK-9": (
        "How often can I use a card? Can I use the same power twice in a turn? Can I use several "
        "cards in one turn? When does a new card start working? Can I use a card on the turn I "
        "buy it? Is a card discarded after use? Do abilities refresh every turn? Must I use my "
        "cards? Can I combine two cards together? Is a card mine for the whole game? Can I use a "
        "card on another player's turn? Do cards get used up? Do I keep my cards?",
        "Posso usare una carta due volte nello stesso turno? Posso usare subito la carta appena "
        "comprata? Le carte usate si scartano? Posso usare più poteri in un turno? La carta "
        "appena presa vale già? Le carte restano per tutta la partita?",
    ),
    "TCK-10": (
        "Can I reroll a die I already kept? Can I take back a locked die? Can a card change a "
        "kept die? Can I unlock dice? Do abilities work on dice set aside earlier? Can I pick a "
        "kept die back up? Can I change my mind about a die? Can the Magician change a die that "
        "is set aside?",
        "Posso rilanciare un dado già tenuto? Posso cambiare un dado conservato? Posso riprendere "
        "un dado bloccato? Posso ripensarci su un dado tenuto?",
    ),
    "TCK-11": (
        "Can I reroll an added die? Can I change the extra die a card gives me? Is the bonus die "
        "fixed at its number? Does keeping an added die let me roll again? Do I keep the extra "
        "die next turn? How do the dice from the Laborer, Guard, Hunter, Pawn Broker, Knight and "
        "Bishop work?",
        "Posso rilanciare il dado aggiunto da una carta? Il dado extra si può modificare? Il dado "
        "in più resta per il turno dopo?",
    ),
    "TCK-12": (
        "How do I buy a card? How many cards can I take in a turn? Can I buy two cards with one "
        "roll? Can I have two of the same card? Can I buy a duplicate of one I own? Do I have to "
        "take a card? Can I take a cheaper card? Is there a limit to the cards I own? Can I get a "
        "second Farmer, or a second copy of any character? Can I buy a card I already have? Can I "
        "swap or upgrade a card I own? Can I split my dice between two cards? My dice pay for two "
        "cards, do I get both?",
        "Come si compra una carta? Quante carte posso comprare per turno? Posso avere due carte "
        "uguali? Sono obbligato a comprare? Posso prendere una carta che ho già? Posso avere due "
        "Contadini? Posso dividere i dadi tra due carte? Se i dadi bastano per due carte le "
        "prendo entrambe?",
    ),
    "TCK-13": (
        "What if a card runs out? Is the display refilled? The card I want is sold out, can I "
        "still get it? Are cards replaced when bought? What happens when a pile is empty? There "
        "are no copies of a card left? All of one character are gone? Do we put out more cards?",
        "Cosa succede se una carta è esaurita? Le carte finite si rimpiazzano? Il mercato si "
        "riempie di nuovo? Sono finite le copie di un personaggio? Si aggiungono altre carte?",
    ),
    "TCK-14": (
        "What if I cannot afford anything? What do I get for a bad roll? How do I get the "
        "Charlatan? How do I flip the Fool? Can I have two Fools? How many Charlatans can I have? "
        "Can I take another Fool after flipping mine? Does the Charlatan still reroll? I rolled "
        "nothing useful? My dice buy nothing, do I get anything? What is on the back of the Fool?",
        "Cosa prendo se non posso comprare niente? Come si gira il Giullare? Come si ottiene il "
        "Ciarlatano? Posso avere due Giullari o più Ciarlatani? Non ho fatto niente con i dadi? "
        "Cosa c'è sul retro del Giullare?",
    ),
    "TCK-15": (
        "What is a round? What is the turn order? Which way does play go? Who is next? Does play "
        "go to the left?",
        "Cos'è un round? In che ordine si gioca? Si gioca in senso orario?",
    ),
    "TCK-16": (
        "Who starts the next round? Which way does the start marker pass? Does the last player go "
        "twice? Why does someone play two turns running? Does the first player change each round? "
        "Does the marker go left or right? Why two turns in a row? Who starts the second round?",
        "Chi inizia il round successivo? A chi passa il segnalino? L'ultimo gioca due volte di "
        "fila? Il segnalino va in senso antiorario? Chi parte nel secondo giro? Perché gioco due "
        "turni di seguito?",
    ),
    "TCK-17": (
        "How do I get the King? What does the King cost? What happens when someone rolls seven of "
        "a kind? Who gets the Queen? Can I buy the Queen? What triggers the end of the game? Must "
        "I take the King? Do I win as soon as I buy the King?",
        "Come si prende il Re? Cosa succede con sette dadi uguali? Come si ottiene la Regina? "
        "Quando finisce la partita? Devo per forza prendere il Re?",
    ),
    "TCK-18": (
        "How are results compared? Do more dice beat a higher number? Is eight of a kind better "
        "than seven of a higher face? What is the mark? Which roll is stronger? What do we have "
        "to beat? Which is better, seven sixes or eight ones? Do seven high dice beat eight low "
        "ones?",
        "Come si confrontano i risultati? Conta il numero di dadi o il valore? Otto uno battono "
        "sette sei? Qual è il risultato da battere?",
    ),
    "TCK-19": (
        "Do we finish the round after the King is bought? Do the other players still get their "
        "turn once the King is taken? Can I steal the King in the same round? Does the final "
        "round start immediately? Can I still buy a card after the King has gone?",
        "Si finisce il giro dopo che qualcuno ha preso il Re? Gli altri giocano ancora? Posso "
        "rubare il Re nello stesso round?",
    ),
    "TCK-20": (
        "How does the final round work? Who goes first in the final round? What is the order of "
        "the final round? Does everyone get one more turn? Are cards bought in the final round? "
        "How does the game end?",
        "Come funziona il round finale? Chi comincia l'ultimo round? Si comprano carte nel round "
        "finale?",
    ),
    "TCK-21": (
        "How do I steal the King? What if two players tie? Is equalling the mark enough? Do I "
        "have to beat the best roll or only match it? Does the Queen move with the King? Do I "
        "lose the Queen when the King is taken from me? I matched the best roll, do I take the "
        "King? What do I need to take the King from someone? Can the King change hands several "
        "times?",
        "Come si ruba il Re? Cosa succede in caso di pareggio? Basta eguagliare il risultato? La "
        "Regina passa insieme al Re? Come tolgo il Re a un altro? Se faccio lo stesso risultato "
        "prendo il Re?",
    ),
    "TCK-22": (
        "Who wins a tie? Does the Queen win ties? What is the Queen's advantage? Does the Queen's "
        "owner go last? Can I win the King back? Does the Queen only need to match? What is the "
        "Queen for in the final round? Why is it good to have the Queen?",
        "Chi vince in caso di parità? Che vantaggio dà la Regina? Chi ha la Regina gioca per "
        "ultimo? Posso riprendermi il Re? A cosa serve la Regina nel round finale?",
    ),
    "TCK-23": (
        "How do I win? Who wins? What is the goal of the game? Are there points? Can the win be "
        "shared? Who wins at the end? Does whoever has the King win?",
        "Come si vince? Chi è il vincitore? Qual è lo scopo del gioco? Si contano i punti? Chi "
        "vince alla fine?",
    ),
    "TCK-24": (
        "What if I have too few dice to beat the mark? Do I still roll if I cannot win? Who is "
        "skipped in the final round? Not enough dice for the final round? Does the Queen's owner "
        "roll if nobody took the King? I have fewer dice than the King was bought with, do I "
        "roll?",
        "Se non ho abbastanza dadi gioco lo stesso il finale? Chi salta il turno nel round "
        "finale? Ho troppo pochi dadi per battere il Re?",
    ),
    "R1": (
        "Can I add a die before I roll? What is different in the English edition?",
        "Posso usare una carta prima del primo lancio?",
    ),
    "R2": (
        "Can I use an ability between rolls, after setting dice aside?",
        "Posso usare una carta dopo aver tenuto dei dadi?",
    ),
    "R3": (
        "Can I add a die at the very end of my turn, with all my dice locked?",
        "Posso aggiungere un dado quando ho già tenuto tutti i dadi?",
    ),
    "R4": (
        "Must I keep a die after the Fool's or Merchant's reroll?",
        "Devo tenere un dado dopo il rilancio del Giullare o del Mercante?",
    ),
    "R5": (
        "Do I have to roll all the remaining dice?",
        "Posso rilanciare solo alcuni dadi attivi?",
    ),
    "R6": (
        "Is there a maximum number of dice? What if I need more than 12 dice?",
        "C'è un limite di dodici dadi? Cosa faccio se finiscono i dadi?",
    ),
    "R7": (
        "Can the Fools run out?",
        "Quanti Giullari ci sono? I Giullari possono finire?",
    ),
    "R8": (
        "Can I pass and buy nothing?",
        "Posso non prendere nessuna carta?",
    ),
    "R9": (
        "What if I buy the King with more than seven dice?",
        "Se prendo il Re con otto dadi contano tutti?",
    ),
    "R10": (
        "What if nobody beats the King's roll?",
        "Se nessuno batte il risultato chi ha la Regina deve tirare?",
    ),
    "R11": (
        "What if the Queen's owner would start the final round?",
        "E se il segnalino arriva a chi ha la Regina?",
    ),
    "R12": (
        "Can I take a character in the final round?",
        "Posso prendere un personaggio nell'ultimo round?",
    ),
    "R13": (
        "Do I need a lower level card first? What do the Roman numerals mean?",
        "Devo comprare le carte in ordine di livello?",
    ),
    "R14": (
        "Can the Astronomer be used with no kept dice?",
        "Posso usare una carta senza effetto?",
    ),
    "R15": (
        "Is there a mistake in the rulebook's example?",
        "C'è un errore nell'esempio del regolamento?",
    ),
    "R16": (
        "Is the rulebook's example of the final round wrong?",
        "L'ordine nell'esempio del round finale è giusto?",
    ),
    "R17": (
        "What can I buy with three fives?",
        "Cosa compro con tre cinque?",
    ),
}
