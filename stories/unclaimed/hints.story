# HINT offers whatever can be done next, and is a little plainer each time.

goal light "Where do I begin?"
  until lamp is lit
  "Read the ledger. Two of the things in it are down in the store, and the store is dark."
  "The lamp room is off the east end of Platform One. A lamp needs a wick, paraffin and a match."
  "The paraffin is in the cold frame in the garden, and the matches are in the Refreshment Room."
  "Take the trimmed lamp, FILL LAMP, and LIGHT LAMP."

goal glove "How do I return the glove?"
  when lamp is lit
  until glove_returned
  "Miss Larch is in the waiting room, over the footbridge. Look at the glove that she still has."
  "The glove drawer is in the store. She needs the other hand, darned in the same wool."
  "Give her the left red-darned glove."

goal assistant "Who could lend me a hand?"
  when lamp is lit
  until wren is obedient
  "You will need an assistant, and Wren has had no supper."
  "There are pennies in the saucer in your office."
  "PUT PENNY IN MACHINE, on Platform One, and GIVE CHOCOLATE TO WREN."

goal case "How do I get the cornet?"
  when wren is obedient
  until cornet_case not in rack
  "The cornet is in Long Stay, north of the store."
  "Wren is lighter than you."
  "WREN, GET THE CASE."

goal ladder "Why will Mr Bellamy not take the cornet?"
  when cornet_case not in rack
  until ladder_down
  "Open the case, and ask Mr Bellamy about the cornet."
  "The mouthpiece is up the water tower, in the goods yard. Something in your office would catch the ladder."
  "HOOK LADDER WITH HOOKED UMBRELLA."

goal nest "How do I get what is in the nest?"
  when ladder_down
  until mouthpiece not in nest
  "The jackdaw will exchange the mouthpiece for something brighter."
  "What is left of a chocolate bar?"
  "GIVE FOIL TO JACKDAW."

goal cornet "How do I return the cornet?"
  when cornet_case not in rack and mouthpiece not in nest
  until cornet_returned
  "Take the cornet and the mouthpiece to the signal box, and give the cornet to Mr Bellamy."

goal catch "How do I catch the pigeon?"
  when glove_returned
  until pigeon not in shed
  "The pigeon is in the goods shed, and hungry."
  "Miss Larch gave you something for her."
  "PUT CAKE IN BASKET."

goal road "Where does the pigeon belong?"
  when cornet_returned and pigeon not in shed
  until road_set or pigeon_returned
  "The pigeon lives at Fell End, and the branch signal is against you."
  "Read the diagram in the signal box."
  "PULL BLUE LEVER, PULL BLACK LEVER, PUSH BLUE LEVER, PULL RED LEVER."

goal journey "How do I get to Fell End?"
  when road_set and pigeon not in shed
  until pigeon_returned
  "There is a trolley in the siding, east of the yard."
  "Bring Wren, the lamp and the basket. Get on the trolley, and go east to the end of the line."
  "Garth is north of Fell End. Give him the basket."

goal study "Where are the old timetables?"
  when pigeon_returned and study_key in ossery
  until locker is not locked
  "The old timetables are in the stationmaster's office. Ask Mr Ossery about the key."
  "He is very cold, and nobody has offered him anything."
  "Take a cup from the scullery, FILL CUP at the urn, and give it to him. He walks between Platform Two and Left Luggage."

goal locker "What became of entry No. 1?"
  when pigeon_returned and study_key not in ossery
  until locker is not locked
  "The end locker in Left Luggage is set to the time of the train you came on."
  "Read the winter 1934 timetable, upstairs from the booking hall."
  "OPEN LOCKER, and answer 914."

goal page "What do I do with what is in the locker?"
  when locker is not locked
  until spoke_of_page
  "Take the page from the hamper, and show it to Mrs Quill."

goal bylaw "How do I get Mrs Quill to sign?"
  when spoke_of_page
  until knows_bylaw
  "She will sign only what is true. Perhaps it is true already."
  "Read the bylaws in the stationmaster's office, or show the page to Mr Ossery."

goal claim "How do I get Mrs Quill to sign?"
  when spoke_of_page and knows_bylaw
  until claimed
  "Show Mrs Quill the page again, and tell her about Bylaw 40."

goal audit "What now, with the ledger in order?"
  when glove_returned and cornet_returned and pigeon_returned and claimed
  until audited
  "Give the ledger to Mr Ossery."

goal midnight "Why is it still ten to twelve?"
  when audited
  until spoon not in works
  "It is time that it was midnight."
  "The clock is above the stationmaster's office, and Mr Ossery will trade the key for tea."
  "Take the teaspoon out of the works."

goal train "What is left to do?"
  when audited and spoon not in works
  "Go to Platform One, and board the train when it comes."
