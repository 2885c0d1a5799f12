# How do I make a mirror that reflects what is there?
#
# The mirror's description is worked out from the room each time. A rule on `things_seen` keeps the ghost out of sight
# unless the player is holding the mirror, and she is left out of the room's list even then, so she shows only in the glass.

story "The Spare Room"
  "The landlady said that you would have it to yourself."

on arrange_list: now things -= ghost

room spare_room "Spare Room"
  thing hat "straw hat" is wearable
  thing washstand is supporter, fixed
    thing mirror "hand mirror"
      also "glass"
      instead examine or search or look_through
        let clothes = each item in player where item is worn
        let behind = listed_in(here) - this
        "You see yourself{if count(clothes) > 0}, in {the clothes}{end}, and behind you {a behind}."
  thing ghost "grey lady" is person, she
    on things_seen when mirror not in player: now things -= this
    "She is looking hopefully at the hat."
    instead give hat, this: win "In the glass she tries it at an angle, smiles, and is gone."
