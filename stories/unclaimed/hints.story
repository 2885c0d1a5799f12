# HINT speaks of the first thing still to be done, a little more plainly each time.

instead hint
  if lamp is not lit
    "{steps}Read the ledger. Two of the things in it are down in the store, and the store is dark.{or}The lamp room is
    off the east end of Platform One. A lamp needs a wick, paraffin and a match.{or}The paraffin is in the cold frame in
    the garden, and the matches are in the Refreshment Room.{or}Take the trimmed lamp, FILL LAMP, and LIGHT LAMP.{end}"
  else if not glove_returned
    "{steps}Miss Larch is in the waiting room, over the footbridge. Look at the glove that she still has.{or}The glove
    drawer is in the store. She needs the other hand, darned in the same wool.{or}Give her the left red-darned
    glove.{end}"
  else if wren is not obedient
    "{steps}You will need an assistant, and Wren has had no supper.{or}There are pennies in the saucer in your
    office.{or}PUT PENNY IN MACHINE, on Platform One, and GIVE CHOCOLATE TO WREN.{end}"
  else if cornet_case in rack
    "{steps}The cornet is in Long Stay, north of the store.{or}Wren is lighter than you.{or}WREN, GET THE CASE.{end}"
  else if not ladder_down
    "{steps}Open the case, and ask Mr Bellamy about the cornet.{or}The mouthpiece is up the water tower, in the goods
    yard. Something in your office would catch the ladder.{or}HOOK LADDER WITH HOOKED UMBRELLA.{end}"
  else if mouthpiece in nest
    "{steps}The jackdaw will exchange the mouthpiece for something brighter.{or}What is left of a chocolate bar?{or}GIVE
    FOIL TO JACKDAW.{end}"
  else if not cornet_returned
    "Take the cornet and the mouthpiece to the signal box, and give the cornet to Mr Bellamy."
  else if pigeon in shed
    "{steps}The pigeon is in the goods shed, and hungry.{or}Miss Larch gave you something for her.{or}PUT CAKE IN
    BASKET.{end}"
  else if not road_set
    "{steps}The pigeon lives at Fell End, and the branch signal is against you.{or}Read the diagram in the signal
    box.{or}PULL BLUE LEVER, PULL BLACK LEVER, PUSH BLUE LEVER, PULL RED LEVER.{end}"
  else if not pigeon_returned
    "{steps}There is a trolley in the siding, east of the yard.{or}Bring Wren, the lamp and the basket. Get on the
    trolley, and go east to the end of the line.{or}Garth is north of Fell End. Give him the basket.{end}"
  else if study_key in ossery and locker is locked
    "{steps}The old timetables are in the stationmaster's office. Ask Mr Ossery about the key.{or}He is very cold, and
    nobody has offered him anything.{or}Take a cup from the scullery, FILL CUP at the urn, and give it to him. He walks
    between Platform Two and Left Luggage.{end}"
  else if locker is locked
    "{steps}The end locker in Left Luggage is set to the time of the train you came on.{or}Read the winter 1934
    timetable, upstairs from the booking hall.{or}OPEN LOCKER, and answer 914.{end}"
  else if not spoke_of_page
    "Take the page from the hamper, and show it to Mrs Quill."
  else if not knows_bylaw
    "{steps}She will sign only what is true. Perhaps it is true already.{or}Read the bylaws in the stationmaster's
    office, or show the page to Mr Ossery.{end}"
  else if not claimed
    "Show Mrs Quill the page again, and tell her about Bylaw 40."
  else if not audited
    "Give the ledger to Mr Ossery."
  else if spoon in works
    "{steps}It is time that it was midnight.{or}The clock is above the stationmaster's office, and Mr Ossery will trade
    the key for tea.{or}Take the teaspoon out of the works.{end}"
  else
    "Go to Platform One, and board the train when it comes."
