# How do I have a character bring up subjects of their own?
#
# `raise` puts a dialogue in a queue. The character begins it at the next lull, which is a turn in which the player
# speaks to nobody, and waits until they are together. `talk` begins one at once. A subject leaves the queue if the
# player gets to it first, and a test on its first line lets it go stale.

story "Night Shift at the Bakery"
  "Odile has something on her mind, and four hundred rolls to shape."

room bakehouse
  "The yard is north."
  north to yard
  thing oven is fixed
    instead open or touch: talk warning
  thing cap "baker's cap" is wearable
  thing odile "Odile" is person, she
    on start
      raise bare_head
      raise notice
    topic flour: | "Dearer every week."
    topic future "herself", "her plans", "the future": talk notice

    dialogue warning: | "Not the oven!" says Odile, without turning round.

    dialogue bare_head
      if cap is worn: return
      | "Cap," says Odile. "I found a hair in a bloomer on Monday."

    dialogue notice
      | "I've been offered a shop," {first}says Odile. "In Lyon."{else}she says again.{end}
      choice "You should take it."
        | "That's what I was afraid you'd say."
        raise afterthought
      choice "Who would do the rolls?": | "You would," she says, and you both think about that.
      else: "There is nothing left to say about it."

    dialogue afterthought: | "You could come too," says Odile, to the dough.

room yard
  "Cold air, and the bakehouse to the south."
