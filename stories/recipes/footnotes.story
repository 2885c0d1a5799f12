# How do I add footnotes, numbered as the player finds them?
#
# A function that is called from prose adds its note to a list, if it is new, and gives its place in that list. So the
# numbers run in the order of reading, and a note that has not been met cannot be looked up. A description may change
# nothing, so prose with a footnote goes in a rule: `on description_of` runs only when the words are printed.

story "A Life of the Bishop"
  "Type FOOTNOTE and a number to read one. The chapel is north."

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
  north to chapel
  thing mitre
    on description_of: return "He wore it on all occasions. {footnote("Including, his valet says, the bath.")}"
  thing crook
    on description_of: return "It was a gift from his flock. {footnote("They had hoped that he would take the hint.")}"

room chapel
  on description_of: return "Here he preached for thirty years. {footnote("With breaks.")}"
