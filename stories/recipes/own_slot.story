# How do I make the parser understand a new sort of value, such as a map square?
#
# A slot's type can be a function that takes the typed words. The slot holds what the function gives, here a record. If
# the words do not fit, the function refuses, and the player is told why.

story "Dig Here"
  "The chart is ruled from A1 to D4. A note on it says: *third across, second down*."

record square(across: number, along: number)

function map_square(words: text) gives square
  let marks = letters(lowercase(replaced(words, " ", "")))
  if count(marks) != 2: refuse "A square is a letter and a number, like B3."
  let found = square(position_of(letters("abcd"), marks[1]), position_of(letters("1234"), marks[2]))
  if found.across = 0 or found.along = 0: refuse "The chart runs only from A1 to D4."
  return found

var holes: list of square

action excavate
  grammar "dig at <spot: map_square>"
  check spot not in holes else "You have dug there already."
  do
    now holes += spot
    let paces = abs(spot.across - 3) + abs(spot.along - 2)
    if paces = 0: win "The spade rings on a lid."
    else: "Only sand. The parrot says \"{if paces = 1}Warm{else}Cold{end}.\""

room beach
  thing parrot is person
