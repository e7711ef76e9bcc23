"""How players ask about the rules, in English and in Italian. It is all model-written."""

TITLES = ("Crypt",)

# Words that mean the same in this game, beyond those that do in any.
SYNONYMS = (
    "die, dice, servant, worker, servitore, servitori, servo, servi",
    "card, treasure, loot, item, tesoro, tesori",
    "point, coin, gold, money, moneta, monete, soldi, oro",
    "claim, bid, bidding, place, put, bet, offer, reclamare, piazzare, mettere, metto, puntare, "
    "offerta",
    "push, push out, pushed out, bump, outbid, overbid, kick, kick off, knock off, knocked off, "
    "displace, oust, evict, scacciare, scaccio, cacciare, scalzare, spodestare, buttare fuori",
    "exhausted, exhaust, exhaustion, tired, spent, esausto, esausti, esaurito, stanco",
    "recover, recovery, refresh, rest, retrieve, revive, get back, recuperare, recupero, "
    "riprendere, riposare",
    "effort, sforzo",
    "fail, miss, fall short, bad roll, fallire, fallisco, fallito, sbagliare",
    "collector, merchant, buyer, mercante, mercanti, collezionista",
    "leader, first player, start player, starting player, primo giocatore, capo",
    "lights out, light out, last player, dark torch, unlit torch, luci spente, ultimo giocatore, "
    "ultimo di turno",
    "torch, torcia, torce",
    "ghost, automa, dummy, bot, fantasma, spettro",
    "solo, only child, figlio unico",
    "idol, statue, idolo, idoli",
    "jewelry, jewellery, jewel, gem, necklace, gioiello, gioielli",
    "manuscript, book, scroll, manoscritto, manoscritti, libro",
    "pottery, pot, vase, urn, ceramic, ceramica, ceramiche, vaso, vasi",
    "remains, bones, skull, skeleton, relic, resti sacri, resti, ossa, reliquie",
    "tapestry, tapestries, rug, carpet, banner, arazzo, arazzi",
    "side a, lato a",
    "side b, lato b, b",
    "crypt, row, cripta, fila",
    "rank, rating, title, grade, grado, titolo",
    "tie, draw, same number of coins, same coins, stesse monete",
)

# For each rule and ruling, some questions in English and some in Italian.
QUESTIONS = {
    "CRY-1": (
        "How do we set up? Who starts? Which side of the collectors do we use? Can the collectors "
        "be on different sides? Which cards are removed for two or three players? How many can "
        "play? Who is the first Leader?",
        "Come si prepara il gioco? Chi comincia? Quale lato dei mercanti si usa? Quali carte si "
        "tolgono in due o in tre? In quanti si gioca?",
    ),
    "CRY-2": (
        "How many dice do I have? What are servants? What does ready mean? Do we start with all "
        "our dice?",
        "Quanti dadi ho? Cosa sono i servitori? Quanti servitori a testa?",
    ),
    "CRY-3": (
        "How many cards are dealt each round? How many go face up and how many face down? How "
        "does a round start? Why is one card face down? What does the back of a card show? Can I "
        "look at a face-down card before bidding on it? Do we know what the hidden card is?",
        "Quante carte si rivelano a ogni round? Quante scoperte e quante coperte? Cosa mostra il "
        "dorso della carta? Posso guardare la carta coperta prima di reclamarla?",
    ),
    "CRY-4": (
        "What can I do on my turn? What is the turn order? How many turns do I get in a round? "
        "How does it work with two players? Does the Leader get a second turn? Can I claim and "
        "recover in one turn? Do I get another turn after being pushed out? Whose turn is it?",
        "Cosa posso fare nel mio turno? In che ordine si gioca? Come si gioca in due? Il primo "
        "giocatore gioca due volte? A chi tocca?",
    ),
    "CRY-5": (
        "How do I claim a card? Do I roll my dice or choose the numbers? Can I put several dice "
        "on one card? Must dice on the same card show the same number? Can I use different values "
        "on one card? How many cards can I claim? Can I split my dice between cards? Must I use "
        "all my dice? What is effort? Do I roll before placing? What number can I put on a card? "
        "Can I bid on the face-down card? Can I set a die to any number, from one to six?",
        "Come si reclama una carta? Scelgo io il numero del dado? Posso mettere più dadi sulla "
        "stessa carta? I dadi devono avere lo stesso valore? Quante carte posso reclamare? Devo "
        "usare tutti i dadi? Si tira prima di piazzare? Posso puntare su più carte? Posso mettere "
        "il dado sul sei?",
    ),
    "CRY-6": (
        "How do I outbid someone? Is an equal bid enough? What if bids tie? Do two dice beat one "
        "higher die? What happens to dice that are pushed out? Are bumped dice exhausted? Can I "
        "add to my own bid? Can two players be on the same card? Can I steal a card from a rival? "
        "Do two threes beat a five? Can I bid on a card that is taken? Can I move my dice after "
        "being outbid?",
        "Come si scaccia un avversario? Basta pareggiare lo sforzo? Che fine fanno i dadi "
        "scacciati? Posso rilanciare sulla mia carta? Due giocatori possono stare sulla stessa "
        "carta? Due dadi bassi battono un dado alto? Posso andare su una carta occupata?",
    ),
    "CRY-7": (
        "What is Lights Out? How many cards can the last player claim? Can the last player use "
        "several dice? What is the second torch for? Why can I only take one card?",
        "Cosa vuol dire Luci Spente? Chi gioca per ultimo può prendere una sola carta? Quanti "
        "dadi può usare l'ultimo?",
    ),
    "CRY-8": (
        "How do I recover? How do I get exhausted dice back? Does recovering take my whole turn? "
        "Do I recover all my dice or one? What if I have no dice left? Can I pass? All my dice "
        "are exhausted, what can I do? How do I get dice out of the box?",
        "Come si recuperano i servitori esausti? Recuperare costa il turno? Cosa faccio se non ho "
        "più dadi? Posso passare? Ho tutti i dadi esausti? Come riprendo i dadi dalla scatola?",
    ),
    "CRY-9": (
        "What if all my dice are pushed out? What if I win no card this round? Is there a "
        "consolation for being outbid everywhere? When is recovery free? I ended the round with "
        "nothing?",
        "Cosa succede se tutti i miei dadi vengono scacciati? Se resto senza carte recupero "
        "gratis? Non ho preso niente in questo round?",
    ),
    "CRY-10": (
        "What happens to unclaimed cards? Do cards that nobody bid on stay? Is a leftover "
        "face-down card shown? Are remaining treasures discarded?",
        "Cosa succede alle carte non reclamate? Le carte rimaste si scartano o restano?",
    ),
    "CRY-11": (
        "When is a die exhausted? What do I need to roll? Why do we roll the dice? What if I roll "
        "under my number? Is rolling equal to the effort enough? Do I roll each die separately? "
        "Does a 1 need a roll? What is the risk of a high bid? How do I lose a die? I rolled "
        "exactly my number? Where does a failed die go? Do I roll against each die or the total?",
        "Quando si perde un dado? Cosa devo fare col tiro? Cosa succede se tiro meno dello "
        "sforzo? Basta un tiro uguale? Con sforzo uno si tira? Si tira per ogni dado o per la "
        "somma?",
    ),
    "CRY-12": (
        "Do I keep the card when my die is exhausted? Do I lose the card on a failed roll? When "
        "do I take my cards? How do I store the cards I win? Are my cards kept face down?",
        "Prendo il tesoro anche se il dado si esaurisce? Quando si raccolgono le carte? Le carte "
        "vinte si tengono coperte?",
    ),
    "CRY-13": (
        "When does the game end? How many rounds are there? Who leads the next round? Which way "
        "do the torches pass? What happens when the deck runs out? What happens at the end of a "
        "round? Do the torches move? How long is a game?",
        "Quando finisce la partita? Quanti round si giocano? Chi inizia il round successivo? Come "
        "si passano le torce? Cosa succede quando finisce il mazzo? Quanti turni dura la partita?",
    ),
    "CRY-14": (
        "How do collectors work? Can several players use the same collector? What does flipping a "
        "card mean? Do flipped cards still score? Can I flip the same card twice? Do I give up "
        "cards to a collector? Can I use a collector more than once?",
        "Come funzionano i mercanti? Cosa vuol dire girare una carta? Le carte girate valgono "
        "ancora? Più giocatori possono usare lo stesso mercante?",
    ),
    "CRY-15": (
        "What does an Idol do on side A? Can I reroll a failed die? Can I use an Idol I just won? "
        "How do I get a reroll?",
        "Cosa fa l'Idolo lato A? Posso ritirare un dado fallito? Posso usare un Idolo appena "
        "preso?",
    ),
    "CRY-16": (
        "What do Idols score on side B? Who gets the bonus for two Idols first? What if two "
        "players reach two Idols together?",
        "Quanto valgono gli Idoli lato B? Chi arriva per primo a due Idoli?",
    ),
    "CRY-17": (
        "How does Jewelry score on side A? Which Jewelry counts double? What are two Jewelry "
        "worth?",
        "Come si contano i Gioielli lato A? Quale Gioiello vale doppio?",
    ),
    "CRY-18": (
        "How does Jewelry score on side B? Is each Jewelry worth an extra coin?",
        "Come si contano i Gioielli lato B? Ogni Gioiello dà una moneta in più?",
    ),
    "CRY-19": (
        "How do Manuscripts score on side A? Are Manuscripts worth 4 each? Is the 4 instead of "
        "the printed value? What is a single Manuscript worth?",
        "Quanto valgono i Manoscritti lato A? Due Manoscritti valgono 4 l'uno?",
    ),
    "CRY-20": (
        "What does a Manuscript do on side B? Can I peek at the face-down card in the row? How "
        "can I see a hidden card before bidding?",
        "Cosa fa il Manoscritto lato B? Posso sbirciare le carte coperte della cripta?",
    ),
    "CRY-21": (
        "How does Pottery score on side A? What is a set of two, three or four Pottery worth? Do "
        "five Pottery score more?",
        "Quanto valgono le Ceramiche lato A? Che bonus danno due, tre o quattro Ceramiche?",
    ),
    "CRY-22": (
        "What does Pottery do on side B? Can I take a face-down card without bidding? Who uses "
        "Pottery first?",
        "Cosa fanno le Ceramiche lato B? Posso prendere una carta coperta senza dadi?",
    ),
    "CRY-23": (
        "What do Remains do on side A? Can Remains bring back a die? When can I flip two Remains?",
        "Cosa fanno i Resti Sacri lato A? Posso recuperare un dado con i Resti?",
    ),
    "CRY-24": (
        "How do Remains score on side B? How many Remains for the 10 coins?",
        "Quanto valgono i Resti Sacri lato B? Quanti Resti servono per 10 monete?",
    ),
    "CRY-25": (
        "How do Tapestries score on side A? Who gets the Tapestry bonus? Is it the most "
        "Tapestries or the highest value? What about a tie for Tapestries?",
        "Quanto valgono gli Arazzi lato A? Chi prende il bonus degli Arazzi in caso di parità?",
    ),
    "CRY-26": (
        "How do Tapestries score on side B? What are three Tapestries worth? What if two players "
        "have three Tapestries?",
        "Quanto valgono gli Arazzi lato B? Cosa danno tre Arazzi?",
    ),
    "CRY-27": (
        "How do we score at the end? How do I win? What is the goal? Do my remaining dice count "
        "for coins? Do exhausted dice cost points? Are bonuses added to card values? How do we "
        "add up the final score? Who wins?",
        "Come si contano i punti? Come si vince? I dadi rimasti valgono monete? Qual è lo scopo "
        "del gioco? Chi vince la partita?",
    ),
    "CRY-28": (
        "What happens if two players tie? What is the tie-breaker? Who wins with the same score? "
        "What if the game ends in a draw? We finished with the same number of coins?",
        "Cosa succede in caso di pareggio? Come funziona lo spareggio? Chi vince a pari punti? "
        "Abbiamo le stesse monete alla fine?",
    ),
    "CRY-29": (
        "What information is public? Can I see what types others have collected? Can we see the "
        "top card of the deck? Can I ask how many cards someone has? Can I ask which treasures a "
        "rival has?",
        "Quali informazioni sono pubbliche? Si può vedere la prima carta del mazzo? Posso sapere "
        "che tipi hanno gli altri? Posso chiedere che tesori ha un altro?",
    ),
    "CRY-30": (
        "Can I look at the cards I have won? Can I look at another player's cards? Do I have to "
        "show a face-down card I win? What is secret?",
        "Posso guardare le mie carte? Posso vedere le carte degli altri? Devo mostrare la carta "
        "coperta che ho vinto?",
    ),
    "CRY-31": (
        "Can I play alone? How does the solo game work? Who goes first in solo? What is the Ghost?",
        "Si può giocare da soli? Come funziona il solitario? Chi è il Fantasma? Chi comincia in "
        "solitario?",
    ),
    "CRY-32": (
        "How do I lay out the cards in solo? Where does the face-down card go in solo? In what "
        "order is the row sorted?",
        "Come si ordinano le carte in solitario? Dove va la carta coperta in solitario?",
    ),
    "CRY-33": (
        "How does the Ghost take its turn? What if the Ghost rolls doubles? Which of the Ghost's "
        "dice go first?",
        "Come tira il Fantasma? Cosa succede se il Fantasma tira dadi uguali?",
    ),
    "CRY-34": (
        "Which card does the Ghost bid on? Can the Ghost push me out? What if the Ghost cannot "
        "place a die?",
        "Su quale carta va il Fantasma? Il Fantasma può scacciarmi? Se il Fantasma non può "
        "piazzare?",
    ),
    "CRY-35": (
        "What does the Ghost do on the last turn? Does the Ghost reroll dice I pushed out? How "
        "does Lights Out work for the Ghost?",
        "Cosa fa il Fantasma con Luci Spente? Il Fantasma ritira i dadi scacciati?",
    ),
    "CRY-36": (
        "Does the Ghost get exhausted? What happens to the Ghost's cards? Does the Ghost score? "
        "Can I look through the discards? Are the cards that the Ghost takes removed?",
        "Il Fantasma si esaurisce? Che fine fanno le carte del Fantasma? Il Fantasma fa punti?",
    ),
    "CRY-37": (
        "What is a good solo score? How do I win solo? What are the ranks? How many coins for "
        "Magnificent?",
        "Qual è un buon punteggio in solitario? Come si vince da soli? Quali sono i gradi?",
    ),
    "R1": (
        "Does the free recovery come before the rolls?",
        "Quando recupero gratis?",
    ),
    "R2": (
        "Can I skip my turn and do nothing?",
        "Posso saltare il turno?",
    ),
    "R3": (
        "With two players, is the second player limited to one card?",
        "In due chi ha Luci Spente?",
    ),
    "R4": (
        "Can I put more dice on a card I already hold?",
        "Posso aumentare la mia offerta?",
    ),
    "R5": (
        "When can I use a collector's action?",
        "Quando posso usare l'azione di un mercante?",
    ),
    "R6": (
        "Can I use two Idols on the same die?",
        "Quale dado posso ritirare con l'Idolo?",
    ),
    "R7": (
        "Is the card taken with Pottery replaced?",
        "La carta presa con le Ceramiche si rimpiazza?",
    ),
    "R8": (
        "When is the Idol bonus checked?",
        "Quando si controlla il bonus degli Idoli?",
    ),
    "R9": (
        "What if no one has a Tapestry?",
        "E se nessuno ha Arazzi?",
    ),
    "R10": (
        "What if all my dice are exhausted in the tie-break?",
        "E se nello spareggio non ho dadi?",
    ),
    "R11": (
        "May I remember cards that were face up?",
        "Cosa posso sapere?",
    ),
    "R12": (
        "What rank is exactly 50 coins?",
        "Che grado è 50 esatto?",
    ),
    "R13": (
        "What if the Ghost rolls three of a kind?",
        "E se il Fantasma fa tris?",
    ),
    "R14": (
        "Which way does the Ghost go along the row?",
        "Cosa vuol dire senso orario in solitario?",
    ),
    "R15": (
        "Do collectors work in solo?",
        "Il Fantasma compete per i mercanti?",
    ),
    "R16": (
        "Is there a co-op mode or an expansion? Can five or more play?",
        "Ci sono espansioni o modalità cooperative?",
    ),
    "R17": (
        "Can I choose which card to flip?",
        "Scelgo io quale carta girare?",
    ),
}
