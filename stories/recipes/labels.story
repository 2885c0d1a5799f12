# How do I let the player write on things, and call them by what is written?
#
# A `text` slot takes the words, and a property keeps them. A rule on `printed_name` works them into the name, and
# whatever is printed can also be typed. Jars that were alike are told apart as soon as they are labelled.

story "Jam Day"
  "Three jars, and by winter you will never remember which is which."

kind jar "jar" is thing
  var label = ""
  "{if label = ""}Its label is blank.{else}Its label says \"{label}\".{end}"
  on printed_name when label != "": return "{label} jar"
  instead rub when label != ""
    now label = ""
    "You rub out the pencil with your thumb."

action mark
  grammar override "write <words: text> on <item>", "label <item> [as] <words: text>"
  expect item is jar
  prefer item is jar and item.label = ""
  check item is jar else "{The item} {has} no label."
  check pencil in player else "You need something to write with."
  do: now item.label = words
  report "You write \"{words}\" on the label."

room pantry
  thing pencil
  thing pot "jar" is jar
    copies 3
