"""How players ask about the rules, in English and in Italian. It is all model-written."""

TITLES = ("Dice of Crowns", "Dice of Crown", "Dice Crowns")

# Words that mean the same in this game, beyond those that do in any.
SYNONYMS = (
    "dagger, knife, knives, sword, blade, pugnale, pugnali, coltello, spada, spade, stab, stabby",
    "skull, head, teschio, teschi",
    "scroll, parchment, paper, letter, pergamena, pergamene, rotolo",
    "token, claim token, chip, coin, counter, point, gettone, gettoni, segnalino, punto, punti",
    "fate, fate token, fate chip, luck token, fato, gettone fato, gettoni fato",
    "betrayal, betrayed, betray, bust, busted, stabbed, backstabbed, assassinated, killed, "
    "tradimento, tradito, sballare, sballo",
    "revenge, vengeance, retaliate, vendetta, vendicarsi",
    "messenger, messaggero",
    "birthright, diritto di nascita",
    "twist of fate, cambio del destino",
    "varrick, uncle, varick, zio, automa",
    "stop, bank, cash in, stand, stick, quit, fermarsi, fermarmi, fermo, smettere",
    "give, gave, given, hand out, pass, passed, send, dump, dare, dato, passare, distribuire, "
    "consegnare",
    "hold, held, keep, kept, tenere, tengo, tiene, trattenere",
    "lock, locked, frozen, stuck, bloccare, bloccato",
    "earn, score, reward, pay, gain, guadagnare, premio, ricompensa",
    "defence, defense, defend, difesa, difendere",
    "pool, middle, centre, center, riserva, centro",
    "spend, spent, use, spendere, usare",
    "variant, option, optional, advanced, mode, variante, opzione, modalità",
)

# For each rule and ruling, some questions in English and some in Italian.
QUESTIONS = {
    "DOC-1": (
        "What is in the box? How many dice are there? What symbols are on a die? How many faces "
        "of each kind does a die have? Is anything hidden? What is on the dice? How many sides "
        "show a crown, dagger, skull or scroll? How many tokens are there? What are the faces of "
        "the dice?",
        "Cosa c'è nella scatola? Quanti dadi ci sono? Quali simboli ha un dado? Quante facce per "
        "ogni simbolo? Cosa c'è sui dadi?",
    ),
    "DOC-2": (
        "How do we set up? Who goes first? Who starts? How many players can play? Which way does "
        "play go? Do we begin with tokens? Who rolls first? How many can play?",
        "Come si prepara? Chi comincia? Quanti giocatori possono giocare? In che senso si gioca? "
        "In quanti si gioca? Chi tira per primo?",
    ),
    "DOC-3": (
        "Where do the dice go? Why are there fewer dice in the pool? What does holding a die "
        "mean? Where does a rival keep a die? Why do I have fewer than seven dice to roll?",
        "Dove stanno i dadi? Cosa vuol dire che un avversario tiene un dado? Perché ci sono meno "
        "dadi?",
    ),
    "DOC-4": (
        "How does my turn start? How many dice do I roll? What happens to the dice in front of me "
        "on my turn? Do held crowns and daggers count for me? Do I get back the dice that others "
        "hold? Can I reroll a die I was holding? Do I always roll all seven? I start my turn with "
        "daggers in front of me? Does a crown I rolled for someone else count on my turn? Rivals "
        "are holding dice, do I take them to roll?",
        "Come inizia il turno? Quanti dadi devo tirare? I dadi che ho davanti contano nel mio "
        "turno? Riprendo i dadi tenuti dagli altri? Comincio il turno con dei pugnali davanti? "
        "Gli altri hanno dei dadi, li tiro anch'io?",
    ),
    "DOC-5": (
        "What do scrolls do? Who do I give a scroll to? Must I pass my scrolls? Can I keep a "
        "scroll? What does a rival do with my scroll? What if the rival rolls a crown, dagger, "
        "skull or scroll? Which dice come back to me? Can I split scrolls between players? "
        "Someone handed me a die, what now? Can I give all my scrolls to one player? Whose is the "
        "skull that a rival rolls? Do I pass a returned scroll again? Can I refuse a scroll?",
        "Cosa fanno le pergamene? Devo passare le pergamene? Scelgo io chi riceve la pergamena? "
        "Cosa succede se l'avversario tira corona, pugnale o teschio? Quali dadi mi tornano "
        "indietro? Posso dare tutte le pergamene allo stesso giocatore? La pergamena tornata si "
        "ripassa?",
    ),
    "DOC-6": (
        "What happens with three daggers? When do I bust? What do daggers do? Do I lose my crowns "
        "when betrayed? What happens with seven daggers? Can I lose a token? Do daggers beat "
        "crowns in the same roll? How many daggers end my turn? I have too many daggers? Do "
        "daggers from different rolls add up? I rolled all daggers? Is my turn over at three "
        "daggers?",
        "Cosa fanno i pugnali? Con quanti pugnali perdo il turno? Cos'è il tradimento? Cosa "
        "succede con sette pugnali? Posso perdere un gettone? Ho fatto tre pugnali? Ho tirato "
        "tutti pugnali?",
    ),
    "DOC-7": (
        "Which dice can I reroll? How many times can I reroll? When can I stop? Must I reroll all "
        "my skulls? Can I pick only some dice to reroll? Are crowns and daggers locked? Can I "
        "reroll a crown or a dagger? Can I keep going after three crowns? Can I reroll returned "
        "scrolls? How does a turn work? Can I roll a dagger again? Must I keep rolling, or can I "
        "stop with three crowns? Can I keep some skulls and reroll the others? Can I reroll a "
        "dagger? Can I reroll a crown?",
        "Quali dadi posso rilanciare? Quante volte posso rilanciare? Posso fermarmi quando "
        "voglio? Devo rilanciare tutti i teschi? Corone e pugnali sono bloccati? Posso continuare "
        "a tirare? Posso tenere alcuni teschi e rilanciare gli altri? Posso ritirare un pugnale?",
    ),
    "DOC-8": (
        "How do I get a token? How do I score? How many crowns do I need? How many skulls earn a "
        "token? What do skulls do? What do crowns do? What do seven crowns give? What happens "
        "with seven skulls? What if all my dice are crowns or all skulls? Can I steal a token? "
        "Are extra crowns worth more? I rolled all crowns? I rolled all skulls? What do three, "
        "four, five or six crowns earn? Are five skulls worth anything? Do two crowns score?",
        "Come si guadagna un gettone? Quante corone servono? Quanti teschi servono? A cosa "
        "servono i teschi? Cosa succede con sette corone o sette teschi? Posso rubare un gettone? "
        "Cosa danno tre corone? Cosa danno cinque teschi? Ho fatto tutte corone?",
    ),
    "DOC-9": (
        "What happens to my dice when my turn ends? Can I save crowns for later? Do daggers stay "
        "for the next turn? Do dice accumulate between turns? Do I keep my crowns for next time?",
        "Cosa succede ai dadi a fine turno? Le corone restano per il turno dopo? I pugnali si "
        "accumulano tra i turni?",
    ),
    "DOC-10": (
        "What happens with seven scrolls? What if I roll nothing but scrolls? What does the "
        "Messenger do? All seven dice are scrolls? I rolled all scrolls?",
        "Cosa succede con sette pergamene? Cosa fa il Messaggero? Ho tirato tutte pergamene?",
    ),
    "DOC-11": (
        "How do I win? How many tokens do I need to win? When does the game end? Do we finish the "
        "round? Do the others get a final turn? What is the goal? Can there be a tie? First to "
        "how many tokens? What score do we play to?",
        "Come si vince? Quando finisce la partita? Con quanti gettoni si vince? Si finisce il "
        "giro? Qual è lo scopo del gioco? Si può pareggiare? A quanto si arriva?",
    ),
    "DOC-12": (
        "How do we play a longer game? Can we play to five tokens? The game is too short, is "
        "there a variant?",
        "Come si gioca la partita lunga? Si può giocare a cinque gettoni?",
    ),
    "DOC-13": (
        "How does revenge work? What if I have more than three daggers? Can I give my extra "
        "daggers to a rival when I bust? What happens with four, five or six daggers?",
        "Cos'è la vendetta? Cosa succede con quattro, cinque o sei pugnali? Posso dare i pugnali "
        "in più a un avversario?",
    ),
    "DOC-14": (
        "How do I earn fate tokens? What do three or four skulls give? How many fate tokens can I "
        "take? Can I take fate and a claim token together?",
        "Come si ottengono i gettoni fato? Cosa danno tre o quattro teschi? Quanti gettoni fato "
        "prendo?",
    ),
    "DOC-15": (
        "What are fate tokens for? How do I spend fate? What does fate cost? Can I use fate to "
        "reroll a dagger? Can I make a rival reroll a die? When can I use fate? Can I use fate on "
        "someone else's turn?",
        "A cosa servono i gettoni fato? Quando posso usare il fato? Posso rilanciare un pugnale "
        "col fato? Posso far ritirare un dado a un avversario?",
    ),
    "DOC-16": (
        "What is the Crown piece for? How does crown defence work? How do I get the little crown? "
        "What happens at my fifth token? Is there a maximum number of tokens?",
        "A cosa serve la Corona di plastica? Come funziona la Difesa della Corona? Cosa succede "
        "al quinto gettone?",
    ),
    "DOC-17": (
        "How do I take the Crown from a rival? Can the Crown be stolen? How do we stop the player "
        "who has the Crown?",
        "Come si ruba la Corona a un avversario? Posso togliere la Corona a chi ce l'ha?",
    ),
    "DOC-18": (
        "How do I win with the Crown? How do I defend the Crown? How long must I hold the Crown? "
        "Do I have to score while defending?",
        "Come si vince con la Corona? Come difendo la Corona? Per quanto devo tenere la Corona?",
    ),
    "DOC-19": (
        "What if I am betrayed while holding the Crown? Do I lose the Crown when my defence "
        "fails? When does the Crown go back to the middle?",
        "Perdo la Corona se vengo tradito? Cosa succede se la difesa fallisce?",
    ),
    "DOC-20": (
        "Who gets the dagger that a rival rolls? Can a rival give the dagger back to me? Can I "
        "pass a dagger to another player? What is different in the English or published rules?",
        "A chi va il pugnale tirato dall'avversario? Si può passare un pugnale a un altro "
        "giocatore? Può ridarmi il pugnale?",
    ),
    "DOC-21": (
        "Can I play alone? How does the solo game start? Who is Uncle Varrick? How many dice do I "
        "roll in solo?",
        "Si può giocare da soli? Come inizia il solitario? Chi è lo zio Varrick?",
    ),
    "DOC-22": (
        "What do I do with daggers in solo? Can I give my daggers to Varrick? Which dice lock in "
        "solo?",
        "Cosa faccio con i pugnali in solitario? Posso dare i pugnali a Varrick? A chi vanno i "
        "pugnali in solitario?",
    ),
    "DOC-23": (
        "Who gets my scrolls in solo? When does Varrick roll? In what order are Varrick's dice "
        "resolved? Does Varrick take a turn?",
        "A chi vanno le pergamene in solitario? Quando tira Varrick? In che ordine si risolvono i "
        "suoi dadi?",
    ),
    "DOC-24": (
        "What if Varrick rolls a scroll? Do Varrick's scrolls come back?",
        "Cosa succede se Varrick tira una pergamena?",
    ),
    "DOC-25": (
        "What if Varrick rolls crowns? How does Varrick score? What happens at Varrick's third "
        "crown?",
        "Cosa succede se Varrick tira corone? Come fa punti Varrick?",
    ),
    "DOC-26": (
        "What if Varrick rolls a skull? When does Varrick steal? Can Varrick give daggers back? "
        "What does he steal if I have no token?",
        "Cosa succede se Varrick tira un teschio? Quando ruba Varrick? Varrick mi restituisce i "
        "pugnali?",
    ),
    "DOC-27": (
        "What if Varrick rolls a dagger? Does Varrick keep his daggers?",
        "Cosa succede se Varrick tira un pugnale?",
    ),
    "DOC-28": (
        "When does my turn end in solo? How do I score in solo? Must I keep rolling in solo? Can "
        "I stop against Varrick? What if Varrick has three daggers?",
        "Quando finisce il turno in solitario? Come prendo un gettone in solitario? Posso "
        "fermarmi giocando da solo?",
    ),
    "DOC-29": (
        "How do I make Varrick lose a crown? Can I get a crown back from Varrick? Why give "
        "Varrick three daggers?",
        "Come tolgo una corona a Varrick? Come si libera una corona?",
    ),
    "DOC-30": (
        "Does Varrick keep his crowns between turns? What happens to the dice after a solo turn?",
        "Varrick tiene le corone tra un turno e l'altro?",
    ),
    "DOC-31": (
        "How do I win the solo game? When does Varrick win? How many tokens in solo? How do I "
        "beat Varrick?",
        "Come si vince in solitario? Quando vince Varrick?",
    ),
    "R1": (
        "Does the opponent keep the dagger they rolled?",
        "Chi tiene il pugnale tirato da un avversario?",
    ),
    "R2": (
        "Do I still hand out scrolls when I bust?",
        "Passo le pergamene anche se ho già tre pugnali?",
    ),
    "R3": (
        "Which counts if I have both three crowns and three daggers?",
        "Tre corone e tre pugnali insieme, cosa vale?",
    ),
    "R4": (
        "Must I stop once I have scored?",
        "Devo fermarmi appena ho tre corone?",
    ),
    "R5": (
        "Are six crowns worth double?",
        "Sei corone valgono due gettoni?",
    ),
    "R6": (
        "Do seven skulls steal a token?",
        "Quanto valgono sette teschi?",
    ),
    "R7": (
        "What if every die is a dagger?",
        "E se escono sette pugnali?",
    ),
    "R8": (
        "What if I start my turn holding three daggers or three crowns?",
        "E se inizio il turno con tre pugnali o tre corone davanti?",
    ),
    "R9": (
        "Must all my scrolls go to the same player?",
        "Posso dividere le pergamene tra più avversari?",
    ),
    "R10": (
        "What if there are no dice left to roll?",
        "E se non ci sono dadi da tirare?",
    ),
    "R11": (
        "What if the supply of tokens is empty?",
        "I gettoni possono finire?",
    ),
    "R12": (
        "How long does the Messenger last?",
        "Quanto dura il Messaggero?",
    ),
    "R13": (
        "How many daggers do I give away in revenge?",
        "Quanti pugnali passo con la vendetta?",
    ),
    "R14": (
        "How many fate tokens for four skulls?",
        "Un gettone fato o due?",
    ),
    "R15": (
        "Can a fate token save me from betrayal?",
        "Il fato può annullare il terzo pugnale?",
    ),
    "R16": (
        "When do I take the Crown?",
        "Quando si prende la Corona?",
    ),
    "R17": (
        "Do I need to keep the Crown a whole round?",
        "Devo tenere la Corona per un giro intero?",
    ),
    "R18": (
        "Can I give Varrick a locked dagger?",
        "Quali pugnali posso dare in solitario?",
    ),
    "R19": (
        "Do Varrick's skulls return the daggers he just rolled?",
        "I teschi di Varrick riportano i pugnali appena tirati?",
    ),
    "R20": (
        "Does Varrick finish his roll after scoring?",
        "Varrick finisce i suoi passi dopo la terza corona?",
    ),
    "R21": (
        "What if Varrick and I tie on crowns?",
        "E se io e Varrick facciamo entrambi tre corone?",
    ),
    "R22": (
        "In solo, do I score when I run out of dice?",
        "In solitario l'ultimo dado vale se è la terza corona?",
    ),
    "R23": (
        "In solo, can I refuse a token?",
        "In solitario posso rifiutare un gettone?",
    ),
    "R24": (
        "Does Varrick steal when I bust on my own daggers?",
        "Varrick ruba se ho già tre pugnali miei?",
    ),
}
