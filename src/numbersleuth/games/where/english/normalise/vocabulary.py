"""Word lists for the normaliser. Phrases that mean something are in `grammar/`."""


def _table(text: str) -> dict[str, str]:
    """From entries like `full form: short, shorter`, split by semicolons or lines."""
    entries = (entry.split(": ") for entry in text.replace("\n", ";").split(";") if entry.strip())
    return {short.strip(): full.strip() for full, shorts in entries for short in shorts.split(",")}


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(phrase.split()) for phrase in text.replace("\n", ",").split(",") if phrase.strip())


_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 20 + 10 * index for index, word in enumerate(_TENS.split())},
}


def numeral(word: str) -> int | float | None:
    if word[0].isdigit() and word[-1].isdigit() and word.isascii():
        value = float(word[:12])
        return int(value) if value.is_integer() else value
    return NUMBER_WORDS.get(word)


# Always written out, because the short form means nothing else here.
SHORT_FORMS = _table("""
a: an; the: your, ur, yer, youre, yur, yor, yr, teh, da, tha, hte, th, thy, de, di
you: u, ya, yu, ye, yous, youse, yall; are: 're, ar, aer; have: 've, hav, hv, ave, haz, hve, hafta
would: 'd, wud, wood; will: 'll, wo; am: 'm; i am: im; i have: ive; is: s, iz, si, iss, deh, id
does: dose, dos, duz, doez, doth, dus, deos; do you: dya, dyou, dju; did you: didja, didya
is not: isnt, aint, isent, isint, isnae; are not: arent, arnt
does not: doesnt, dosent, doesent, dosnt, doesnae; do not: dont; did not: didnt, didnae, dinnae
have not: havent, havnt, havenae; has not: hasnt; can not: cant; would not: wouldnt; was not: wasnt
could not: couldnt; will not: wont; there 's: theres, thers; what 's: whats, wats, wots; where 's: wheres
that 's: thats; let 's: lets; here 's: heres; how 's: hows; who 's: whos; you have: youve; going to: gonna
want to: wanna; got to: gotta; let me: lemme; give me: gimme; do not know: dunno; i do not know: idk
is it: izzit, issit, isit; kind of: kinda; not: nt, nto, nott, knot; only: onli, onyl, olny, ony; no: noo
and: &, &&, nd, adn, annd; or: ||, ir; at: @; there: ther, thier, dere, thare, theyre, thr
that: dat, tht, taht; than: thn, dan, thna; them: em, dem; they: dey, thay; this: dis
with: wit, wiv, wif, wth, wid, wih, whit; which: wich, whitch, witch, wch; what: wat, wot, wut
where: wer, wher; of: ov; any: eny, ne, ani, anny
anything: anythin, anythink, enyfing, anythng, nething, enything, owt, anyfing, anyting
something: sth, smth, somethin, sumfing, somefing, sumfin, somethink, sumthing, summat, sumthin, somthing
nothing: nothin, nuthin, nuffing, nufing, nuffink, nothink, nuffin, nowt, nuthing; everything: everythin
anyone: anybody, any1, ne1; someone: somebody, some1, sum1; everyone: everybody, every1; nobody: noone, no1
somewhere: someplace, sumwhere, sumwer, sumwere, somwer, sumwair
anywhere: anyplace, enywere, anywere, newhere; each other: eachother; at least: atleast, atlest
at most: atmost; next to: nextto, nexto; next door: nextdoor; next: nxt, nex, neks, necks, nest; in the: inthe
on the: onthe; is there: isthere; is the: isthe; as well: aswell; a lot: alot; on top: ontop; up top: uptop
itself: itslef, himself, herself, hisself, oneself, themself; altogether: alltogether
together: tgt, tog, togeva, togther, togeder, 2gether, 2getha, 2geth, 2gthr; because: cos, coz, cuz, bc
number: num, nr, nbr, numba, nmbr, numbr, nb, numb; numbers: nums, nos, numbas, nmbrs, numbrs, numbs
middle: mid, centre, center, central, ctr, cntr, midl, mdl, midle, middel, centr, senter, centres, centers
bottom: btm, bot, bott, bttm, botm, botom, bttom, botum; top: tp, tpo, topp, toop; left: lft, lef, lt, lh
right: rite, rt, rght, rgt, rh, wright, ryt, riht, rit; left hand: lefthand; right hand: righthand
left side: lhs; right side: rhs; column: col, colum, colm, clmn, collum; columns: cols, colums
room: rm, rom, roon, rum; rooms: rms, roms; row: rw, roe; corner: cnr, crnr, angle; top left: tl, topleft, ul
top middle: tm, tc, topmiddle, topmid; top right: tr, topright; bottom left: bl, bottomleft
bottom middle: bm, bottommiddle; bottom right: br, bottomright; one: wun; two: tow, twoo, tu
three: thee, fhree; four: fuor, foure, foor; five: fiv, fife, fve; six: siks, sixx, sx
seven: sevn, sevin; eight: eigth, eigt, eght, ait, eigh; forty: fourty; zero: nought, nil; first: 1st
second: 2nd; third: 3rd; fourth: 4th; odd: od, uneven; even: evn, eaven; empty: emty, mt, emtpy, empy
same: sme, saem; different: diff, dif, diffrent, difrent, differents; average: avg; total: tot, ttl
multiple: mult; bigger: biger; between: btwn, btw, inbetween, bw; exactly: xactly, exacly; maximum: max
minimum: min; divisible: div; product: prod; square: sq; fibonacci: fib; equal: eq; =: ==; !=: <>; implies: =>
non empty: nonempty; non prime: nonprime; non adjacent: nonadjacent; coprime: coprimes
please: pls, plz, plss, pleez, plzz, abeg; thanks: thx, ty, thanx, tnx; ok: okay, k, kk, okk, okey, oki, okie
yes: yeah, yea, yep, yup, yeh, yess, yah, aye
um: umm, uh, uhh, er, erm, uhm, ehm, hmm, hm, mm, ah, ahh, eh, err, emm; so: soo; oh: ooh, ohh, oo
power: pwr, pow; really: rly, rlly; adjacent: adj; diagonal: diag; sorry: sry, soz, srry; integers: ints
integer: int; northwest: nw; southwest: sw; southeast: se; consecutive: consec; probably: prob, probs, prolly
definitely: def, defo, deffo, deffinatly, definatly; about: abt, bout; though: tho; under: undr; above: abv
below: blw; upstairs: upstrs; both: bth; other: othr; outside: outwith; never: neer
neighbour: neighbor, nabor, naybor, nayber, naber
neighbours: neighbors, nabors, naybors, naybers, nabers, neybors, nieghbours; neighbouring: neighboring
storey: story; got: gt, gotten; just: jus, jst, juss; how about: hbu, hbt; what about: wb, wbu
am i right: amirite; opposite: opp; amount: amt; all right: aight, ight; biggest: bigist, bigest; could: cud
in: ni, inna; as: sa; filled: fild; located: locate; out of: outta; seriously: srsly; on: pon
through: till, til; separate: separately; for every: forall; directly: direct; corners: angles; ever: eer
root: sqrt; lol: xd, lmfao, rofl; before: b4; should not: shouldnt; must not: mustnt; am not: amnt
come on: cmon; less: les; singletons: singles
""")

# Short forms that are words in their own right, and so may be misspelt.
VARIANTS = word_set("anybody somebody everybody centre center central neighbor neighbors")

# One word, though often typed as two, or two that are often typed as one.
JOINED = word_set("""
outside inside upstairs downstairs anywhere somewhere nowhere everywhere anything something nothing
everything column underneath beside between together altogether without within another itself bedroom
bathroom alone playroom grandma grandpa atleast atmost nextto nextdoor eachother
""")

# Read as typed if that makes sense, and otherwise as one of these: slips of dictation and of texting.
_SOUND_ALIKES = """
to:two for:four fore:four won:one tree:three free:three sex:six sicks:six fine:five 2:to 4:for two:to
write:right some:sum sum:some add:odd ad:add/odd that:than/the road:row roll:row rose:rows raw:row
their:there/the/its hour:are r:are/right l:left m:middle t:top b:bottom n:and/in w:with no:number/not its:it
is:'s his:is/its her:its as:is/has 's:is/has has:is d:the/do x:* time:times bye:by buy:by weather:whether
hole:whole calm:column lift:left site:side sight:side know:no now:no at:add colon:column button:bottom
metal:middle medal:middle along:alone pear:pair a:and im:in inn:in i:a them:the those:the these:the this:the
ever:every less:fewer our:are were:where wear:where then:than stares:stairs tap:top tip:top bottle:bottom
roam:room coroner:corner summer:sum primed:prime prim:prime leased:least lest:least/less moor:more ore:or
oar:or aloan:alone sane:same heaven:even evan:even oven:even old:odd nun:none hire:higher light:right
bored:board hate:eight wan:one bi:by rome:room rooms:room in:and and:a/in form:from summary:sum event:even
den:than sun:sum stars:stairs dawn:down am:in off:of/odd too:two/to/top ate:eight/are y:yes
"""
SOUND_ALIKES = {
    word: tuple(slips.split("/")) for word, slips in (e.split(":") for e in _SOUND_ALIKES.split())
}

# These add nothing to a numeral.
TITLES = _phrases("""
mrs, miss, missus, mister, mr, uncle, auntie, aunt, aunty, baby, princess, prince, king, queen, sir, lady
captain, master, young, great big
""")

# Words that may stand anywhere, and add nothing to a question.
FILLERS = TITLES + _phrases("""
um, oh, like, also, too, actually, really, perhaps, maybe, possibly, currently, still, definitely, please, now
honestly, literally, basically, indeed, surely, probably, certainly, presumably, truly, already, simply, again
then, located, placed, positioned, situated, sitting, sat, hiding, hidden, living, staying, lying, lurking
residing, tucked, tucked away, hidden away, hiding out, hanging out, chilling, chillin, parked, stashed, kept
put, found, to be found, squished, squashed, crammed, stuffed, packed, shoved, plonked, snoozing, camping
hanging, nestling, perched, lodged, standing, resting, contained, present, stuck, squeezed, snuggled, nestled
coming, there, secretly, sneakily, somewhere, anywhere, completely, totally, entirely, strictly, fully
absolutely, at all, by any chance, by chance, for sure, for certain, perchance, you know, kind of, sort of
as well, right now, at the moment, in fact, of course, i wonder, i think, i guess, do you think, let 's say
say, shall we say, whatsoever, this time, in the house, in the grid, on the grid, on the board
in the whole house, of the house, of the grid, of the board, of yours, lowkey, fr, rn, lol, little, lovely
sneaky, pesky, cheeky, blooming, flipping, wee, old, good old, bloody, damn, freaking, kindly, pray, forever
totes, deadass, legit, tbh, ngl, mayhaps, haply, by now, yet, ever, happily, quietly, specifically, overall
in the mine grid, from my side, as i look at it, largest minus smallest, biggest minus smallest
maximum minus minimum, highest minus lowest, not diagonally, not diagonal, not counting diagonals
no diagonals, diagonals do not count, horizontally or vertically, orthogonally
moving only horizontally or vertically, vertically or horizontally, in any order, in some order
in either order, wall with wall, wall to wall, sharing a wall, of the lot, out of the lot, all up, home
at home, yonder, down yonder, over there, over here, itself, regardless of row, regardless of column
regardless of the row, whichever row, or indeed both, or even both, or maybe both, counting from the left
counting from the top, counting from left to right, pairwise, in either row, either row, any row, any column
in any column, or both, counting empty rooms as 0, counting empty as 0, conceivably, evidently, apparently
obviously, clearly, necessarily, genuinely, seriously, presently, likewise, cleverly, cunningly, craftily
safely, snugly, cosily, comfortably, neatly, nicely, firmly, physically, purposely, deliberately, skulking
loitering, lingering, dwelling, lodging, sheltering, concealed, buried, holed up, squirrelled away, camped
camping out, stationed, seated, settled, housed, stored, listed, written, written down, lounging, vibing
posted, posted up, hanging around, in question, in particular, this round, this game, today, for you, for me
i believe, i suppose, i reckon, i hope, i bet, would you say, do you reckon, may i ask, if you please
by some chance, by any means, as it happens, after all, in the end, of any kind, of any sort, of some kind
of some sort, in the slightest, anywhere at all, so to speak, naughty, dear, poor, darn, darned, dang, blasted
wretched, stinking, friggin, effing, bleeding, ruddy, silly, precious, mysterious, elusive, secret, tricky
bro, bruh, mate, honey, sweetie, darling, dude, ok, well, in the secret grid, in the layout, sleeping, asleep
napping, playing, waiting, relaxing, bang, slap bang, smack, smack bang, thingy, stupid, tucked up, cosying up
cozying up, curled up, snuggled up, shacked up, rattling around, smack dab, plumb, anything at all, if at all
according to me, ducking, moreover, furthermore, heavily, densely, safe and warm, favourite, favorite
annoying, cute, tiny little, pretty please, for once, or other, by wall, dumb, freakin, in the arrangement
on the sheet, on the paper, on the card, when i look at it, as you look at it
finds itself
""")

REPAIRS = sorted(
    _phrases("""
    no, no wait, wait no, actually make that, no make that, no make it, i mean to say, meant, i mean
    i meant, no sorry, sorry no, sorry, or rather, scratch that, actually no, no actually, oops, make that
    wait, no i mean, correction, hang on, hold on, no no, actually, jk, just kidding, whoops, i meant to say
    no not that, or better still, or better yet, oh no, oh wait, oh sorry, um no, nah, nope
    """),
    key=len,
    reverse=True,
)
# A repair replaces the last word of the same sort.
SLOT_OF = _table("""
height: top, bottom, upper, lower, upstairs, downstairs; across: left, middle, right
unit: row, column, room; kind: odd, even, prime; in: in, on, at; sign: more, less, fewer, bigger, smaller
is: is, are, does, do; over: above, below, under
""")

# Said twice by accident, and never on purpose.
REPEATABLE = word_set("the is in a are on of does do you um so and , . there have same very all different")
