# How do I let the player converse by menu and by ASK at once?
#
# Each subject is a topic, so ASK, TELL and SHOW reach it. The menu's choices `discuss` the same topics, and a `when`
# hides those that have been raised in either way. A topic can hold choices of its own, and the menu comes back after
# them. A topic that the menu leaves out rewards the player who thinks of asking.

story "The Map Room"
  "You need a way over the mountains, and Dr Sayle has all the maps."

room library "Map Room"
  thing globe is fixed
    "One valley has been rubbed quite bare."
  thing sayle "Dr Sayle" is person, she
    instead talk_to: talk consulting
    dialogue consulting
      | "Be brief," says Dr Sayle.
      repeat
        sticky choice "Is the pass open?" when pass is not discussed: try ask this, pass
        sticky choice "Could I hire a guide?" when guide is not discussed: try ask this, guide
        sticky choice "Thank you.": break

    topic pass "the pass", "mountains"
      | "Shut until May."
    topic guide "a guide", "guides"
      | "There is Anton. Do you mind singing?"
      choice "Not at all.": | "You will."
      choice "Very much.": | "Then there is nobody."
    topic valley "the bare valley" about globe
      | She colours. "I was born there. There is a tunnel."
      win "She draws it on your cuff."
