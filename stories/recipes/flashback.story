# How do I write a flashback, in another tense?
#
# The earlier self is a character of her own, so nothing has to be put aside and fetched back. A scene makes her the
# player and sets `story_person` and `story_tense`, which the library's replies follow. What she does in the past is
# ordinary world state, so the present can depend on it.

story "The Pear Tree"
  "The house is sold. You have an hour, and you can't think where you hid it."
  player nora

scene that_summer
  begins when photograph is studied
  ends when ring in tree or ring in pot
  on begin
    "It was the summer I was nine, and I had to hide my mother's ring before she missed it."
    now player = young_nora
    now story_person = "first"
    now story_tense = "past"
    try look
  on end
    "Then I was called in to tea, and forgot."
    now player = nora
    now story_person = "second"
    now story_tense = "present"
    move ring to (stump if ring in tree else shards)
    now ring is hidden
    try look

trait studied

room garden "Overgrown Garden"
  thing nora is person, she
    thing photograph
      "A girl in a sunhat, with one fist shut."
      after examine: now this is studied
  thing stump is container, fixed
  thing shards "heap of shards" is container, fixed
  instead search when ring in item: win "There it is, forty years late."

room old_garden "The Garden, That Summer"
  thing young_nora is person, she
    thing ring
  thing tree "hollow pear tree" is container, fixed
  thing pot "clay pot" is container, fixed
