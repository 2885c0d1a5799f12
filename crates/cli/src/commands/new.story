story "$TITLE"
  "You have locked yourself out, and it is starting to rain."
  ifid "$IFID"
  max_score 1
  start porch

room porch
  "Three steps and a little roof. The front door is north."
  north to hall through front_door
  thing flowerpot is container
    "Nothing has ever grown in it."
    thing brass_key

thing front_door is door, locked, scenery
  key brass_key

room hall
  "Home, and dry."
  thing cup "cup of tea" is drinkable
    "Still warm."

after drink cup
  award 1
  win "That's better."
