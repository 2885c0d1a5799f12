# How do I make a book with pages, or one to look things up in?
#
# A book with pages keeps a list of texts and the place that it is open at. A reference book needs no code at all: give
# it topics, as you would a person, and LOOK UP and CONSULT find them.

story "The Bird Hide"
  "Something brown is standing in the reeds."

kind book is thing
  var pages: list of text
  var place = 0
  instead read: try turn_to_page this, place mod count(pages) + 1

action turn_to_page
  grammar "(read|turn to) page <n: number> in|of <item>", "(read|turn to) page <n: number>"
  slot item
  slot n: number
  expect item is book
  default item = only(each b in every book where player sees b)
  check item is book else "{The item} {has} no numbered pages."
  check n in 1 to count(item.pages) else "The pages run from 1 to {count(item.pages)}."
  do: now item.place = n
  report "Page {n}: {item.pages[n]}"

room hide
  thing logbook is book
    pages = ["Monday. Rain. One duck.",
      "Tuesday. Heard a noise like a blown bottle. Booming?",
      "Wednesday. Same duck."]
  thing guide "field guide"
    "You could look things up in it."
    topic duck "duck", "ducks": "*Duck.* You know what a duck is."
    topic booming "booming", "boom": "*Booming.* See bittern."
    topic bittern "bittern": win "*Bittern.* Brown, stands in reeds, and is almost never seen. You look up, and it has gone."
