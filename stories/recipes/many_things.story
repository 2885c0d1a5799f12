# How do I answer a command on many things with one reply?
#
# A rule on `act_on_several` gets the whole list before anything is done. It can put the things in order, or deal with
# them all itself and return an empty list. `all` in an action says what ALL covers.

story "Packing the Hamper"
  "The train is at ten, and the eggs must go on top."

property heft = 1

on act_on_several when deed is put_in: now things = each item in things order by item.heft descending

on act_on_several when deed is examine
  "You run an eye over {the things}. It ought to be enough."
  return []

extend put_in
  all item is edible and item not in hamper

room kitchen
  thing hamper is container, fixed
  thing cat is person
  thing eggs is edible, plural
  thing loaf is edible
    heft = 2
  thing ham is edible
    heft = 5

before put_in when eggs in hamper and item.heft > eggs.heft: refuse "{The item} would crush the eggs."

every turn when count(listed_in(hamper)) = 3: win "Packed, and nothing broken."
