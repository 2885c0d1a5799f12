# How do I let the player name something?
#
# A `text` slot or a `free_text` question takes the words, and `rename` makes them the thing's name. Any further names
# after the first can still be typed. A name with a capital takes no article.

story "The Stray"
  "It has followed you for three streets, so it had better have a name."

function christen(chosen: text)
  rename puppy to title_case(chosen), "puppy", "dog"
  "{The puppy} sneezes, which you take for consent."

action give_name
  grammar override "name|christen <item> <chosen: text>"
  check item = puppy else "{The item} can do without."
  do: christen(chosen)

question what_name: free_text "It looks up at you. What will you call it?"
  on answer: christen(answer)

room street
  north to home
  thing puppy is following, person
    also "dog"
    instead touch or talk_to when this is not proper: ask what_name

room home
every turn when puppy in home and puppy is proper: win "{The puppy} takes the best chair."
