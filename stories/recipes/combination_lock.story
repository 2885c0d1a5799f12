# How do I make a combination lock?
#
# An action with a `number` slot adds each setting to a list, and keeps only the last three. The safe unlocks when that
# list is the combination. Closing it spins the dial.

story "Uncle's Safe"
  "He always said that he would never forget her birthday."

var settings: list of number

action spin
  grammar override "turn|spin|set <item> to <n: number>", "dial <n: number>"
  default item = dial
  check item = dial else "{The item} {has} no numbers."
  check n in 0 to 99 else "The dial goes from 0 to 99."
  do
    now settings += n
    if count(settings) > 3: now settings = without_item(settings, 1)
    if settings = [14, 2, 31]: now safe is not locked
  report "You turn the dial to {n}.{if safe is not locked} Something heavy slides back.{end}"

room study
  thing portrait is fixed
    "Aunt May. The frame says *born 14.2.31*."
  # silence missing-key: the dial unlocks it
  thing safe is container, openable, locked, fixed
    thing dial is part
    thing letters is plural
      after read: win "There is no money. You find that you don't mind."
    after close
      now this is locked
      now settings = []
      "The dial spins, and the bolts shoot home."
