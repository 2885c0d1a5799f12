# How do I add footnotes, numbered as the player finds them?
#
# A function that is called from prose adds its note to a list, if it is new, and gives its place in that list. So the
# numbers run in the order of reading, and a note that has not been met cannot be looked up. FOOTNOTE is `meta`, and takes
# no turn.

story "A Life of the Bishop"

var notes: list of text

function footnote(words: text) gives text
  if words not in notes: now notes += words
  return "[{position_of(notes, words)}]"

action read_note
  grammar override "footnote|note <n: number>"
  meta
  check n in 1 to count(notes) else "You have met no such footnote."
  report "[{n}] {notes[n]}"

room palace
  "Type FOOTNOTE and a number to read one."
  thing mitre
    instead examine: "He wore it on all occasions. {footnote("Including, his valet says, the bath.")}"
  thing crook
    instead examine: "It was a gift from his flock. {footnote("They had hoped that he would take the hint.")}"
