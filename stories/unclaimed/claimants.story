# The three people on the last page of the ledger.

thing larch "Miss Larch" is character, she
  also "lady", "woman", "passenger"
  starts_in waiting_room
  appearance "Miss Larch sits very straight at one end of the settee{if not glove_returned}, with her left hand in her
    pocket{end}."
  "Eighty, and dressed for a journey. {if glove_returned}Her hands are folded, and match{else}On her right hand is a
  grey glove, its thumb darned in red{end}."
  greeting "\"{if glove_returned}I am quite ready now, thank you{else}I am going to live with my niece. I cannot
    possibly arrive in one glove{end}.\""
  thing kept_glove "darned glove" is part
    also "thumb", "hand"
    "The right hand, darned in red wool, with very small stitches."
  topic gloves "her glove", "gloves" is suggested
    if glove_returned
      | "One feels so much more able to disapprove."
    else
      | "Grey, and the fellow to this one. I darned them both from the same ball. You will have it in that cellar."
  topic niece "her niece", "journey", "herself" is suggested
    | "She has central heating and opinions. I have been missing the train to her since 1961, but I understand this is
    | my last opportunity."
  topic bird "pigeon", "cake" about pigeon
    | "Poor creature. She would do anything for caraway; I have been feeding her through the shed window."
  topic band "Mr Bellamy", "band" about cornet
    | "He and his brother played every train out, on Sundays. Then there was only the one of them, and he said it was a
    | duet."
  topic foundling "me", "myself", "tuesday", "entry", "Mrs Quill" about page
    | "I taught you long division, dear. Anything harder you must ask Mrs Quill."

instead give or show any glove, larch
  if glove_returned: refuse | "I have only the two hands."
  if item.hand = "right": refuse | "That is a right hand. I have one of those."
  if item != lost_glove: refuse | "Blue," says Miss Larch. "I hope I know better than to darn in *blue*."
  remove lost_glove
  now larch signed_for lost_glove
  move cake to player
  award 10
  | She works it on a finger at a time, and holds the two hands side by side like a pair of old friends at a funeral.
  |
  | "Then I have no excuse left," she says, and signs. She gives you a slice of seed cake from her bag. "For the pigeon.
  | I shan't be here to do it."

thing bellamy "Mr Bellamy" is character, he
  also "signalman", "man"
  starts_in signal_box
  appearance "Mr Bellamy is polishing a lever that does not need it."
  "A wide, slow man with a duster. There is a small ring-shaped dent in his upper lip."
  greeting "\"{if cornet_returned}Lip's gone,\" he says happily. \"It'll come back{else}If it's about that cornet, it's
    not mine{end}.\""
  topic horn "the cornet", "case", "band" about cornet is suggested
    if cornet_returned
      | "Second cornet. It's mostly rests. You can hear where he'd have been."
    else
      | "Never seen it. And if I had, it'd be no use, because I threw the mouthpiece out of that window the day we
      | buried our Arthur, and the jackdaw had it before it landed." He rubs the lever. "Water tower. Not that I
      | watched."
  topic brother "Arthur", "his brother"
    | "First cornet. He had the tune and I went along underneath. You feel a fool, going along underneath nothing."
  topic frame "the levers", "points", "signal", "branch", "fell end", "diagram" is suggested
    | "Unbolt, points over, bolt up, signal. Blue, black, blue, red. A child could do it, {if cornet_returned}and you've
    | my leave{else}and I'd have his hide{end}."
  topic foundling "me", "myself", "tuesday", "entry", "Mrs Quill" about page
    | "I only signalled it in. It was Garth was the guard."
  topic piece "mouthpiece" about mouthpiece
    | "That's no good without the rest. Not that there's a rest."

instead give or show cornet or cornet_case or mouthpiece, bellamy when not cornet_returned
  if cornet not within player: refuse | "That's not a cornet," he says. "Not that I'm expecting one."
  if mouthpiece not within player
    refuse | He does not quite look at it. "Not mine. Mine had a mouthpiece, till the jackdaw got it. Up the water
      | tower."
  move mouthpiece to cornet
  now mouthpiece is part
  move cornet to bellamy
  now bellamy signed_for cornet
  now bellamy is moved
  now bellamy.destination = platform_one
  now bellamy is travelling
  award 10
  | "It's not mine," he says, and his fingers go down on the valves, one, two, three. He puts it up just to show you
  | that it doesn't fit. What comes out is the underneath of a hymn, with the gaps left in.
  |
  | He signs without a word. At the door he stops. "Somebody ought to play the last one out. Mind the frame for me."

thing garth "Garth" is character, he
  also "guard", "old man", "mr garth"
  starts_in loft
  appearance "Garth sits up by the stove in a guard's greatcoat{if not pigeon_returned}, as he has every night for three
    weeks{end}."
  "Very old, and weathered like a gatepost. He keeps looking at you as if checking a label."
  greeting | "{if pigeon_returned}You've grown.{else}You've not seen a blue hen on your way?{end}"
  topic hen "Duchess", "pigeon", "hen", "bird" about pigeon is suggested
    | "Loosed at Bournemouth, and got as far as your place in the guard's van. She's never been one for flying."
  topic night "the hamper", "me", "myself", "tuesday", "entry", "page" is suggested when pigeon_returned
    | "Nobody got on with it, that I saw, and I've had thirty-one years to think. It was a good shawl. Somebody was
    | sorry."
  topic number "the locker", "combination", "train", "number" is suggested when pigeon_returned
    | "The time of the train you came on. Last one of a Tuesday, winter of 'thirty-four. I had them all by heart once.
    | Stationmaster kept the old timetables."
  topic cook "Mrs Quill" about quill
    | "She'd a coat on to go home, that night. I don't think she's been home since."

var heard_of_hamper = false

before give pigeon, garth when pigeon in basket: redirect give basket, garth

instead give or show basket or pigeon, garth when pigeon in basket
  remove basket
  remove pigeon
  now garth signed_for pigeon
  now heard_of_hamper = true
  award 10
  | He tucks her inside his coat, and calls her several things. Then he signs, and turns the ledger back to the stub.
  |
  | "That's twice I've been stood over a basket with you," he says. "Did she never say? Winter of 'thirty-four. I
  | brought the last train down to Sallow, one Tuesday, and she went through it for the cups, and there was a hamper on
  | the rack, roaring. They'd just got a new ledger. You were the first thing in it.
  |
  | "She had the page out before the Company could send for you. It's in the end locker. She set the lock to the time of
  | the train."
