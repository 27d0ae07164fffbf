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
a: an; the: your, ur, yer, youre, yur, yor, yr, teh, da, tha, hte, th
you: u, ya, yu, yall; are: 're, ar, aer; have: 've, hav, hv, ave, haz, hve
would: 'd, wud; will: 'll, wo; am: 'm; i am: im; i have: ive; is: s, iz, si, iss
does: dose, dos, duz, doez, dus, deos; do you: dya, dyou; did you: didja, didya
is not: isnt, aint, isent, isint; are not: arent, arnt
does not: doesnt, dosent, doesent, dosnt; do not: dont; did not: didnt
have not: havent, havnt; has not: hasnt; can not: cant; would not: wouldnt; was not: wasnt
could not: couldnt; will not: wont; there 's: theres, thers; what 's: whats, wats, wots; where 's: wheres
that 's: thats; let 's: lets; here 's: heres; how 's: hows; who 's: whos; you have: youve; going to: gonna
want to: wanna; got to: gotta; let me: lemme; give me: gimme; do not know: dunno; i do not know: idk
is it: izzit, issit, isit; not: nt, nto, nott, knot; only: onli, onyl, olny, ony; no: noo
and: &, &&, nd, adn, annd; or: ||; at: @; there: ther, thier, dere, thare, theyre, thr
that: dat, tht, taht; than: thn, dan, thna; them: em; they: thay; this: dis
with: wit, wiv, wif, wth, wid, wih; which: wich, whitch, witch, wch; what: wat, wot, wut
where: wer, wher; of: ov; any: eny, ne, ani, anny
anything: anythin, anythink, enyfing, anythng, nething, enything, anyfing, anyting
something: sth, smth, somethin, sumfing, somefing, sumfin, somethink, sumthing, sumthin, somthing
nothing: nothin, nuthin, nuffing, nufing, nuffink, nothink, nuffin, nuthing; everything: everythin
anyone: anybody, any1, ne1; someone: somebody, some1, sum1; everyone: everybody, every1; nobody: noone, no1
somewhere: someplace, sumwhere, sumwer, sumwere, somwer, sumwair
anywhere: anyplace, enywere, anywere, newhere; each other: eachother; at least: atleast, atlest
at most: atmost; next to: nextto, nexto; next door: nextdoor; next: nxt, nex, neks, necks, nest; in the: inthe
on the: onthe; is there: isthere; is the: isthe; as well: aswell; a lot: alot; on top: ontop; up top: uptop
itself: itslef, himself, herself, themself; altogether: alltogether
together: tgt, tog, togeva, togther, togeder, 2gether, 2getha, 2geth, 2gthr; because: cos, coz, cuz, bc
number: num, nr, nbr, numba, nmbr, numbr, nb, numb; numbers: nums, nos, numbas, nmbrs, numbrs, numbs
middle: mid, centre, center, central, ctr, cntr, midl, mdl, midle, middel, centr, senter, centres, centers
bottom: btm, bot, bott, bttm, botm, botom, bttom, botum; top: tp, tpo, topp, toop; left: lft, lef, lt, lh
right: rite, rt, rght, rgt, rh, wright, ryt, riht, rit; left hand: lefthand; right hand: righthand
left side: lhs; right side: rhs; column: col, colum, colm, clmn, collum; columns: cols, colums
room: rm, rom, roon; rooms: rms, roms; row: rw, roe; corner: cnr, crnr, angle; top left: tl, topleft, ul
top middle: tm, tc, topmiddle, topmid; top right: tr, topright; bottom left: bl, bottomleft
bottom middle: bm, bottommiddle; bottom right: br, bottomright; one: wun; two: tow, twoo, tu
three: thee, fhree; four: fuor, foure, foor; five: fiv, fife, fve; six: siks, sixx, sx
seven: sevn, sevin; eight: eigth, eigt, eght, eigh; forty: fourty; zero: nought, nil; first: 1st
second: 2nd; third: 3rd; fourth: 4th; odd: od, uneven; even: evn, eaven; empty: emty, mt, emtpy, empy
same: sme, saem; different: diff, dif, diffrent, difrent, differents; average: avg; total: tot, ttl
multiple: mult; bigger: biger; between: btwn, btw, inbetween, bw; exactly: xactly, exacly; maximum: max
minimum: min; divisible: div; product: prod; square: sq; fibonacci: fib; equal: eq; =: ==; !=: <>; implies: =>
non empty: nonempty; non prime: nonprime; non adjacent: nonadjacent; coprime: coprimes
please: pls, plz, plss, pleez, plzz; thanks: thx, ty, thanx, tnx; ok: okay, k, kk, okk, okey, oki, okie
yes: yeah, yea, yep, yup, yeh, yess, yah, aye
um: umm, uh, uhh, er, erm, uhm, ehm, hmm, hm, mm, ah, ahh, eh, err, emm; so: soo; oh: ooh, ohh, oo
power: pwr, pow; really: rly, rlly; adjacent: adj; diagonal: diag; sorry: sry, soz, srry; integers: ints
integer: int; consecutive: consec; probably: prob, probs, prolly
definitely: def, defo, deffo, deffinatly, definatly; about: abt, bout; though: tho; under: undr; above: abv
below: blw; upstairs: upstrs; both: bth; other: othr
neighbour: neighbor, nabor, naybor, nayber, naber
neighbours: neighbors, nabors, naybors, naybers, nabers, neybors, nieghbours; neighbouring: neighboring
storey: story; got: gt, gotten; just: jus, jst, juss; how about: hbu, hbt; what about: wb, wbu
am i right: amirite; opposite: opp; amount: amt; all right: aight, ight; biggest: bigist, bigest; could: cud
in: ni, inna; as: sa; filled: fild; located: locate; out of: outta; seriously: srsly
through: till, til; separate: separately; directly: direct; corners: angles
root: sqrt; lol: xd, lmfao, rofl; should not: shouldnt; must not: mustnt
come on: cmon; less: les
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
to:two/too for:four fore:four won:one tree:three free:three sex:six sicks:six fine:five 2:to/too 4:for
two:to/too write:right some:sum sum:some add:odd ad:add/odd that:than road:row roll:row rose:rows raw:row
their:there/its hour:are r:are/right l:left m:middle t:top b:bottom n:and/in w:with its:it is:'s his:is/its
her:its as:is/has 's:is/has has:is d:do x:* time:times bye:by buy:by weather:whether hole:whole calm:column
lift:left site:side sight:side know:no now:no at:add colon:column button:bottom along:alone pear:pair a:and
im:in inn:in i:a ever:every less:fewer our:are were:where wear:where then:than stares:stairs tap:top tip:top
roam:room primed:prime prim:prime leased:least lest:least/less moor:more ore:or oar:or aloan:alone evan:even
old:odd nun:none hire:higher light:right bored:board wan:one bi:by rooms:room in:and and:a/in form:from
event:even den:than sun:sum stars:stairs dawn:down am:in off:of/odd too:two/to/top ate:eight/are y:yes
"""
SOUND_ALIKES = {
    word: tuple(slips.split("/")) for word, slips in (e.split(":") for e in _SOUND_ALIKES.split())
}

ASKING = word_set("is are does do did have has")
OPEN_WORDS = word_set("what where which who whose how why when")
PAUSES = frozenset(".,:;-()")

# The only words that may be stepped over in silence, with "the" and the pauses. None can change a question.
HARMLESS = _phrases("""
um, oh, ok, like, please, lol, now, then, also, too, as well, still, already, currently, actually
really, definitely, honestly, literally, basically, perhaps, maybe, possibly, probably, surely, by any chance
i think, you know, right now, rn, at all, somewhere, anywhere, located, placed, sitting, hiding, hidden
living, staying, in the house, in the grid, on the grid, on the board, of the house, of the grid, of the board
""")

# Words of the grammar that often add nothing, but sometimes do. Like unknown words, they are passed over.
DOUBTFUL = word_set("""
there that this those these them put kept found contained positioned stuck tucked away lying squeezed
completely totally entirely fully strictly pairwise itself home little ever yet just again
""")

REPAIRS = sorted(
    _phrases("""
    no, no wait, wait no, wait, i mean, i meant, sorry, or rather, scratch that, oops, make that, hang on
    actually, jk, nah, nope, *
    """),
    key=len,
    reverse=True,
)
# A repair replaces the last word of the same sort.
SLOT_OF = _table("""
height: top, bottom, upper, lower, upstairs, downstairs; across: left, middle, right
unit: row, column, room; kind: odd, even, prime; in: in, on, at; sign: more, less, fewer, bigger, smaller
is: is, are, does, do; over: above, below, under
who: grandma, grandpa, mum, dad, girl, boy, cat, dog; where: bedroom, bathroom, playroom, kitchen, garage
""")

# Said twice by accident, and never on purpose.
REPEATABLE = word_set("the is in a are on of does do you um so and , . there have same very all different")
