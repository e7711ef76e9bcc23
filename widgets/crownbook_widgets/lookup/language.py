"""The English and Italian that questions about any game are put in. It is all model-written."""

# Words that do not tell one rule from another.
FILLERS = """
    a about actually allowed also am an and any anyone anything are as at be because been being but
    by can could did do does doing explain for from get gets getting go goes going got had happen
    happened happens has have having he her here him his how i if im in into is it its ive just let
    lets like m may me mean means might of ok okay on or our please really s shall she should so
    some something supposed t tell than that thats the their them then there these they thing this
    those to us ve was we were what whats which will with work works would you your d ll don doesn
    didn isn aren dont doesnt cant exactly ever now right
    able accidentally actual ah almost along although anybody anymore anyways anywhere
    apparently argue argument around ask asked asking basically became become becomes believe
    brother came case clarify come comes coming confused correct correctly currently dad daughter
    either else fair girlfriend guess happy hello help hey hi hmm husband idea
    insists kid kids kinda legal literally lol lot matter matters maybe meaning meant
    mom mum normally obviously oh oops perhaps permitted possible possibly pretty probably
    question quick quite rather said say saying says seem seems simply since sister situation
    sometimes son sorry stuff such sure tells thank thanks things think thinks though thought
    told too totally tried true try trying um understand unless until usually very via want wanted
    wants well whatever whenever whether while wife wish wonder wondering yeah yet
    ad agli ai al all alla alle allo anche c che ci cio coi col come con cos cosa cui da dai dal
    dall dalla dalle degli dei del dell della delle dello di dire e ed era essere fa faccio fanno
    fare fatto funziona funzionano gli ha hai hanno ho il io l la le li lo ma mi ne negli nei nel
    nell nella nelle noi o per pero posso possiamo possibile possono puo puoi qual quale quali
    quel quella quelle quelli quello questa questo se si sia siamo significa sono sta su succede
    sugli sui sul sull sulla sulle ti tra tu un una viene vengono vuol
    abbia abbiamo accade adesso allora appena arriva avere avete aveva avevo bene capire capita
    capito caso ciao cioe comporta consentito davvero dice dicono ecco esattamente esempio esiste
    esistono facciamo faceva fai fatta forse grazie intende invece lecito lei loro lui mentre
    modo molto oppure ora permesso po poi potrei praticamente pure qualcosa quindi scusa
    sara sarebbe sempre siete spiega spiegami stanno stato sua sue suo suoi te troppo tua tuo va
    vado vanno vero voglio vorrei vuole
"""

# Words that any subject may need. One that the rules lack does not show a question to be off topic.
COMMON = """
    accept achieve act active affect agree ahead alive allow alone already always amount announce
    apply automatic available avoid aware away bad behind belong beyond big block bother break bring
    broken call cancel care carry catch cause certain chance change cheat claim clear collect
    combine compare complete consider continue cover deal defeat depend detail determine difference
    direct drop due during earlier early easy effect end entire error event eventually except exist
    expect fail fall far few figure fill final find fine finish fit fix follow force forever forward
    fresh fulfil full further future gain general grant guy half handle hang hard hit hurt ignore
    illegal important impossible include increase initial inside involve join keep kind large late
    later lead leave list little locate lower main manage max meet middle miss mix most move much
    near necessary new nice normal nothing notice obtain occur often old once option ordinary
    original other otherwise outside over overall owe own part past per permanent place position
    prevent previous problem proceed proper purpose put random ready real reason receive reduce
    regular remind repeat require resolve rest result rotate run safe satisfy send separate set
    share short sit small somehow somewhere soon sort special specific spot stand stay step stick
    stop stuck succeed success suppose through throughout touch towards track treat trigger type
    unable unlimited unused useful valid wait whole within worse worst
    accettare andare annullare arrivare aspettare avanti bastare capitare cercare chiedere colpire
    combinare completare continuare decidere dentro dietro dipende diventare dovere durante entrare
    esatto evitare fermare finale fuori gestire grande impedire indicare lasciare mancare mandare
    mantenere massimo meglio metà momento muovere necessario niente normale nulla nuovo ottenere
    parte partire peggio piccolo portare possedere precedente presto problema provare qualsiasi
    qualunque raccogliere realizzare regolare rendere ricevere riguardare ripetere risultato
    riuscire rivedere scegliere seguire sembra servire smettere sopra sotto speciale spettare
    tardi tenere tipo toccare trovare ulteriore uscire valido venire verso via
"""

# Words that say a little about a question, but are no ground for an answer by themselves.
FAINT = """
    when, quando
    where, dove
    who, whoever, whose, chi
    why, perche
    how many, how much, quanti, quante, quanto, quanta
    must, have to, has to, need, needed, forced, obliged, mandatory, compulsory, required, devo, \
deve, dobbiamo, devono, bisogna, obbligato, obbligatorio, per forza, serve, servono
    my, mine, own, myself, yourself, mio, mia, miei, mie, proprio, propria
    not, never, cannot, non, mai
    all, every, everything, whole, tutto, tutta, tutte, tutti
    each, apiece, ogni, ciascuno, a testa
    only, solo, soltanto, solamente
    still, anyway, ancora, comunque
    more, extra, piu
    already, gia
    before, prima di, prima del, prima della
    after, afterwards, dopo
    without, senza
    best, better, good, migliore, buono
    time, volta, volte
    make, made, making
    up
    out
    off
    one, 1, single, uno
    two, 2, both, due, entrambi
    three, 3, tre
    four, 4, quattro
    five, 5, cinque
    six, 6, sei
    seven, 7, sette
    eight, 8, otto
    nine, 9, nove
    ten, 10, dieci
    twelve, 12, dodici
    game, match, gioco, partita
    play, played, playing, giocare, gioca, gioco, giocano, giochiamo, giocata
    enough, basta, bastano, abbastanza
    way, instead
    rule, ruling, regola, regole, regolamento
"""

# Each line's words mean the same. A word may be on several lines.
SYNONYMS = """
    die, dice, dado, dadi
    card, carta, carte
    player, people, person, of us, giocatore, giocatori, persone
    rival, opponent, enemy, someone, somebody, someone else, another player, other player, other \
people, others, friend, avversario, avversari, rivale, qualcuno, un altro, altri
    everyone, everybody, all players, tutti
    nobody, no one, noone, none, nessuno
    turn, my go, a go, our go, another go, your go, their go, whose go, turno, turni, tocca
    round, giro, manche, mano
    roll, throw, threw, thrown, toss, tirare, tiro, tira, lanciare, lancio
    reroll, re roll, roll again, throw again, rethrow, ritirare, ritiro, rilanciare, rilancio
    start, begin, began, beginning, opening, go first, goes first, kick off, iniziare, inizio, \
inizia, cominciare, comincia, parte per primo, chi parte
    first, 1st, primo, prima
    second, 2nd, secondo, seconda
    third, 3rd, terzo, terza
    last, final, ultimo, ultima, finale
    next, following, successivo, prossimo
    set up, setup, setting up, prepare, preparation, preparare, preparazione
    end, finish, game over, fine, finire, finisce, terminare, termina, finita
    win, won, winner, victory, vincere, vince, vinco, vinto, vincitore, vittoria
    lose, lost, loss, penalty, perdere, perdo, perso, penalita
    tie, tied, tying, tiebreak, tiebreaker, tie break, a draw, same score, same points, same \
total, drew, dead heat, level on, equal points, equal score, joint winner, pareggiamo, ex aequo,\
 pareggio, pareggiare, parita, spareggio, pari merito, pari punti, stesso punteggio
    score, scoring, point, vp, tally, punteggio, punto, punti
    worth, value, valore, vale, valere, valgono
    count, counted, contare, conta, contano, calcolare, calculate
    total, sum, add up, totale, somma, sommare
    same, equal, identical, matching, stesso, stessa, uguale, uguali
    different, mixed, diverso, diversi
    high, higher, highest, bigger, biggest, greater, alto, maggiore
    low, lower, lowest, smaller, less, fewer, basso, meno, minore
    limit, maximum, max, at most, cap, limite, massimo
    minimum, at least, minimo, almeno
    several, multiple, more than one, more than once, twice
    double, twice, x2, 2x, doppio, due volte
    look, see, seen, peek, check, view, know, guardare, guardo, vedere, vedo, sbirciare, sapere, \
controllare, rivedere, riguardare, find out
    show, shown, reveal, turn over, turn up, mostrare, rivelare, scoprire
    secret, hidden, hide, private, segreto, nascosto
    face down, facedown, coperta, coperte, a faccia in giu
    face up, faceup, scoperta, scoperte
    flip, turn over, girare, giro
    public, open, pubblico
    pass, skip, sit out, do nothing, passare, passo, saltare, salto
    choose, chose, chosen, choice, pick, decide, select, scegliere, scelgo, sceglie, scelta, \
decidere
    take, took, taken, grab, prendere, prendo, prende, preso
    give, gave, given, dare, dato
    use, using, used, activate, usare, uso, usa, utilizzare, attivare
    put, place, lay, mettere, metto, mette, piazzare
    steal, stole, stolen, rob, rubare, rubo
    add, aggiungere, aggiungo
    discard, throw away, scartare, scarto
    remove, take out, leave out, togliere, tolgono, rimuovere
    eliminate, eliminare, eliminato
    deck, pile, stack, draw pile, mazzo, pila
    shuffle, reshuffle, mescolare, rimescolare
    deal, dealt, distribuire
    hand, mano
    run out, ran out, empty, sold out, gone, used up, none left, vuoto, finiti, finite, esaurire
    left over, leftover, remaining, remain, rimasto, rimanere, restare, avanzare
    back, return, returned, indietro, tornare, torna, restituire
    order, ordine
    clockwise, direction, orario, senso
    left, sinistra
    solo, alone, solitaire, single player, one player, by myself, on my own, solitario, da solo, \
da soli, un giocatore solo, per un giocatore
    immediately, straight away, right away, at once, instantly, subito
    number, numero
    side, face, faccia, facce, lato
    box, components, contents, scatola, componenti
    edition, version, edizione, versione
    king, re, sovrano
    queen, regina
    crown, corona, corone
    beat, beaten, battere, superare
    negative, minus, below zero, negativo
    wrong, bad, rubbish, garbage, useless, terrible, awful, poor, brutto, pessimo, sfortunato
    swap, exchange, trade, replace, switch, scambiare, sostituire, cambiare
    refuse, decline, abstain, rifiutare, astenersi
    again, another, di nuovo, nuovamente
    together, at the same time, simultaneously, insieme, contemporaneamente
    in a row, running, consecutive, back to back, di fila, di seguito, consecutivi
    bonus, reward, prize, premio
    goal of the game, aim, object of the game, point of the game, scopo
    long, length, durare, dura, durata, lunga
    carry over, accumulate, stay, restare, resta, rimane
    reach, arrive, land, raggiungere, arrivare
    talk, discuss, bluff, lie, negotiate, parlare, mentire
    stop, quit, smettere, fermarsi
    forget, forgot, remember, ricordare, dimenticare
"""
