story "Cloak of Darkness"
  "You come in out of a filthy November night, and the opera house shuts its doors on the rain. Odd, that nobody else
  is here."
  ifid "B1ADB62E-AD32-4809-A913-E8E145779121"
  max_score 2

var blunders = 0

room foyer "Foyer of the Opera House"
  "Red plush and gilt run up to the chandeliers, all of it blazing away for no one. Doorways lead south and west, and
  the street is north."
  south to bar
  west to cloakroom
  north "You have only just got here, and the weather has not improved."
  thing chandeliers is scenery, plural
    "Not one bulb has gone, which is the first suspicious thing."
  player
    thing cloak "velvet cloak" is worn
      "Black velvet, beaded with rain. It is so very black that the room seems dimmer for having it in."
      before drop or put_on or throw when here != cloakroom
        refuse "This is no place to leave a good cloak."

room cloakroom
  "Rows of screw holes show where the hooks used to be. One has been spared. The foyer is east."
  thing hook "brass hook" is supporter, scenery
    also "peg"
    "A small brass hook, screwed to the wall."
    after put_on cloak, this: award 1

room bar "Foyer Bar" is dark
  "The bar is a shabby place after the foyer, and just as empty. Someone has written a message in the sawdust on the
  floor."
  before go when way != north and bar is dark
    now blunders += 2
    refuse "You flounder about in the dark, and something scuffs underfoot."
  before any except go, look, inventory when bar is dark
    now blunders += 1
    refuse "In this darkness? You might disturb something."
  thing writing "message" is scenery
    also "sawdust", "floor"
    instead examine or read
      if blunders < 2
        award 1
        win "The letters are as crisp as print: **You have won.**"
      else
        lose "Somebody has trampled it, but you can just make out: **You have lost.**"

every turn
  if cloak within player
    now bar is dark
  else
    now bar is not dark
