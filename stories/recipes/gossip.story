# How do I make news spread from one character to another?
#
# A rumour is a thing that is never on stage, and a relation says who has heard it. Each turn, people who share a room
# pass on what they know. The dialogue is nested in the kind, so every villager has it, with their own used choices.
# Whoever hears a rumour about the player raises it the next time that they meet.

story "Nether Wallop"
  "You have been in the village for an hour, and would like to be known as a poet."

relation has_heard

kind rumour is thing
thing poet "that you are a poet" is rumour, proper
thing bees "that the vicar keeps bees in the font" is rumour, proper

kind villager is thing, person
  instead talk_to: talk chat
  dialogue chat
    repeat
      choice "I am a poet, you know." when not this has_heard poet
        now this has_heard poet
        | "Never mind," says {the this}.
      sticky choice "Any news?"
        let news = each it in every rumour where this has_heard it
        "{The this} has heard {if count(news) = 0}nothing{else}{news}{end}."
      sticky choice "Good day.": break
  dialogue recognition: | "You'll be the poet," says {the this}.

every turn
  for teller in every villager
    for hearer in every villager where room_of(hearer) = room_of(teller)
      for news in every rumour where teller has_heard news and not hearer has_heard news
        now hearer has_heard news
        if news = poet: raise recognition with hearer

room green "Village Green"
  "The shop is north."
  north to shop
  thing postman is villager, he, patrolling
    patrol = [green, shop]

room shop
  thing grocer is villager, she
    on start: now this has_heard bees
