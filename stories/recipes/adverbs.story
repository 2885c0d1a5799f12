# How do I understand adverbs, as in GO NORTH QUIETLY?
#
# A rule on `read_line` sees each line before the parser. It notes any adverb in a variable and takes it out, so every
# command can have one, at either end or in the middle. Rules then test the variable.

story "Past the Nursery"
  "The baby is asleep at last, and the cake is on the other side."

state manner: "plainly", "quietly", "boldly"

table adverbs(word, meaning)
  "quietly", "quietly"
  "softly",  "quietly"
  "gently",  "quietly"
  "boldly",  "boldly"
  "loudly",  "boldly"

on read_line
  now manner = "plainly"
  for adverb in adverbs where shares_word(typed, adverb.word)
    now manner = adverb.meaning
    now typed = replaced(lowercase(typed), adverb.word, "")

room landing
  east to nursery

room nursery
  east to kitchen
  thing baby is person
    "Asleep, for now."

after go when here = nursery
  if manner = "quietly": "You step over the board that creaks."
  else: lose "{if manner = "boldly"}You stride in. {end}A board creaks, and the baby draws a long breath."

room kitchen
  thing cake is edible
    after eat: win "You eat it {manner}, to the last crumb."
