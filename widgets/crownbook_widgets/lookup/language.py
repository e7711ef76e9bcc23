"""The English and Italian that questions about any game are put in. It is all model-written."""

# Words that do not tell one rule from another.
FILLERS = """
    a about actually allowed also am an and any anyone anything are as at be because been being but
    by can could did do does doing explain for from get gets getting go goes going got had happen
    happened happens has have having he her here him his how i if im in into is it its ive just let
    lets like m may me mean means might of ok okay on or our please re really s shall she should so
    some something supposed t tell than that thats the their them then there these they thing this
    those to us ve was we were what whats which will with work works would you your d ll don doesn
    didn isn aren dont doesnt cant exactly ever now right
    ad agli ai al all alla alle allo anche c che ci cio coi col come con cos cosa cui da dai dal
    dall dalla dalle degli dei del dell della delle dello di dire e ed era essere fa faccio fanno
    fare fatto funziona funzionano gli ha hai hanno ho il io l la le li lo ma mi ne negli nei nel
    nell nella nelle noi o per pero posso possiamo possibile possono puo puoi qual quale quali
    quel quella quelle quelli quello questa questo se si sia siamo significa sono sta su succede
    sugli sui sul sull sulla sulle ti tra tu un una viene vengono vuol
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
    turn, my go, a go, our go, first go, another go, turno, turni, tocca
    round, giro, manche, mano
    roll, throw, threw, thrown, toss, tirare, tiro, tira, lanciare, lancio
    reroll, re roll, roll again, throw again, rethrow, ritirare, ritiro, rilanciare, rilancio
    start, begin, began, beginning, opening, go first, goes first, kick off, iniziare, inizio, \
inizia, cominciare, comincia, parte per primo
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
total, pareggio, pareggiare, parita, spareggio, pari merito, pari punti, stesso punteggio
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
    double, twice, doppio, due volte
    look, see, seen, peek, check, view, know, guardare, guardo, vedere, vedo, sbirciare, sapere, \
controllare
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
    run out, ran out, runs out, empty, sold out, vuoto, finiti, finite, esaurire
    left over, leftover, remaining, remain, rimasto, rimanere, restare, avanzare
    back, return, returned, indietro, tornare, torna, restituire
    order, ordine
    clockwise, direction, orario, senso
    left, sinistra
    solo, alone, solitaire, single player, one player, by myself, on my own, solitario, da solo, \
da soli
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
    forget, forgot, remember, ricordare, dimenticare
"""
