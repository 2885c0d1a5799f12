# The lad who can be given orders, and the auditor on his round.

kind character is thing, person, proper
  instead attack: "You have handed in enough lost tempers to know that nobody comes back for them."

thing wren "Wren" is character, he
  also "boy", "lad", "porter"
  starts_in platform_one
  "Lad porter, fifteen, and about the weight of a wet coat. {if this is obedient}He is awaiting orders, such as WREN,
  STAY or WREN, FOLLOW ME{else}He has had his notice, and no supper, and keeps looking at the chocolate machine{end}."
  appearance "Wren, the lad porter, is kicking the bench in a slow, thorough way."
  greeting "{if wren is obedient}\"What's next, then?\"{else}\"I'm not working,\" says Wren. \"I've been let go. This is
    me, gone.\"{end}"
  topic notice "his notice", "job", "himself", "wren", "work" is suggested
    | "Five months I've had. I'd only just got the whistle right." He sniffs. "Mam says there's the biscuit factory."
  topic sweets "chocolate", "supper", "food" about machine is suggested
    | "You get your penny back, you know. Only you've got to have a penny to start with. That's capitalism, Mr Bellamy
    | says."
  topic high_case "the case", "rack", "cornet", "help" about cornet_case
    if cornet_case in rack and here = long_stay and wren is obedient
      fetch_case()
    else
      | "I can get up anything," he says, "if I'm stood under it, and I've been fed."
  topic daw "jackdaw", "mouthpiece", "water tower", "nest" about jackdaw
    | "He had my whistle off me. You can't rob him, but he'll swap. Anything shiny."
  topic oil "paraffin", "oil", "lamp" about can
    | "There's none. Officially." He looks hard in the direction of the garden.
  topic ride "trolley", "fell end", "branch" about trolley
    | "Takes two. I've always wanted to, but I've only ever been one."
  topic time "clock", "time"
    | "I never touched it. I only held the ladder."
  topic auditor "Mr Ossery", "auditor" about ossery
    | "He's been here since six and nobody's given him so much as a cup of tea. We had a meeting."
  topic cook "Mrs Quill" about quill
    | "She's been crying in the scullery. She says it's onions. We don't do onions."

instead give any chocolate, wren
  remove item
  move (create foil) to player
  if wren is obedient
    "It goes the way of the first. He hands you the foil."
    return
  now wren is obedient
  now wren is following
  now wren is moved
  award 5
  | It is gone in two bites. He hands you the foil, since you are the one who keeps things, and pulls his cap straight.
  |
  | "I'm not working," he says. "But I could come round with you, and you could tell me to do stuff."

before give any, wren when item is not chocolate and wren is not obedient
  refuse | "I'm not carrying anything. Not on an empty stomach."

before give ledger: if recipient != ossery: refuse "It stays under your arm until it balances."

before any by wren when under_orders and wren is not obedient and not doing talk_to or tell or goodbye
  refuse | "Can't," says Wren. "Weak with hunger."

before any except take, take_from, drop, give, follow, stay, go, enter, exit, stand, get_off, climb, stand_on, sit_on,
    talk_to, tell, goodbye, examine, look, wait, jump, sing, dance by wren when under_orders and wren is obedient
  refuse | "That's clerical," says Wren. "I only do fetching, carrying and climbing."

before go by wren when lamp is not lit and room_toward(here, way) is dark and player in here
  refuse | "Not on my own," says Wren. "There's teeth down there."

before take ledger by wren: refuse | "Not likely. It's got sums in."

instead take or take_from cornet_case by wren when cornet_case in rack: fetch_case()
instead climb or enter or stand_on rack by wren when cornet_case in rack: fetch_case()

function fetch_case()
  move cornet_case to player
  award 5
  "Wren goes up the rack like smoke. There is a sneeze, and the black case drops into your arms, followed at a short
  interval by Wren."

# Wren is nearly always present, so words addressed to nobody are for whoever else is.
replace function only_listener() gives thing
  if actor != player: return player
  let company = each other in in_view(player) where other is person and other != player
  return only(company - wren if count(company) > 1 else company)

property remark = ""      # what Wren does on first following the player into a room

report go by wren when wren is following and player sees wren
  if here.remark = ""
    "{cycle}Wren follows.{or}Wren tags along.{or}Wren follows.{or}Wren is at your elbow.{or}Wren follows.{or}Wren
    arrives, a little behind his boots.{end}"
  else
    say here.remark
    now here.remark = ""

var audited = false

thing ossery "Mr Ossery" is character, he, patrolling
  also "auditor", "man"
  starts_in platform_two
  patrol = [platform_two, platform_one, hall, left_luggage, hall, platform_one]
  "A long grey man in a thin raincoat. He has closed forty-one stations and been offered a chair at none of them.
  {if study_key in this}His hands are blue with cold{else}There is a little colour in him now{end}."
  greeting "\"Clerk,\" he says. \"I am not permitted to be sorry, but I can answer questions.\""
  thing clipboard
    "Everything you have ever known, in triplicate."
  thing study_key "stationmaster's key"
    also "brass key"
    "Brass, with a label: LOT 88a."
  topic book "the ledger", "entries" about ledger is suggested
    audit()
  topic keys "the key", "stationmaster's office", "door" about study_key is suggested
    if study_key in ossery
      | "Impounded. I could lend it, at my discretion." He tries to turn a page, and cannot feel it. "I find I have very
      | little discretion when I am as cold as this."
    else
      | "I have no recollection of any key."
  topic time "the clock", "time", "midnight", "teaspoon" is suggested
    | "I close the station at midnight by the station clock. If the clock is slow, that is a matter for the Engineer."
    | He does not look at his wrist. He has been not looking at it for hours.
  topic drink "tea", "cold", "cup"
    | "I did enquire. I was told that the urn was off." Through two walls, you can both hear the urn.
  topic himself "himself", "ossery", "closure", "station", "region"
    | "I wanted to be an engine driver," he says. "It was my eyes."
  topic depot "depot", "central depot", "chute"
    | "It is not so bad. There is a sort of mattress at the bottom."
  topic first_entry "entry", "stub", "claim", "bylaws", "finder", "me", "myself" about page
    if spoke_of_page
      now knows_bylaw = true
      | He takes off his glasses. "I cannot advise. I could not, for instance, draw your attention to Bylaw 40, under
      | which an article unclaimed for three months is the property of the finder. It would be most irregular."
    else
      | "Entry No. 1 was never signed for. Whatever it is, it is still on the premises, and I shall need the page."
  topic cook "Mrs Quill" about quill
    | "A remarkable woman. She has called me something that I shall have to look up."
  before ask_for this, study_key when study_key in this: redirect ask this, study_key

# He stops to count things, and stands still for anyone who is talking to him.
var detained_until = 0

before go by ossery when turn_count < detained_until: refuse
after go by ossery: now detained_until = turn_count + 3
after go when ossery in here: now detained_until = turn_count + 3
before any except go, wait when ossery in here: now detained_until = turn_count + 2

report go by ossery when player sees ossery
  "Mr Ossery comes by, {cycle}counting under his breath{or}blowing on his chalk hand{or}pacing out a distance{end}."

instead give or show any cup, ossery
  if item.level = "empty": refuse | He looks into it. "Yes," he says. "That is about what I have come to expect."
  if study_key not in ossery: refuse | "One was a kindness. Two would be hospitality, and I should have to declare it."
  now item.level = "empty"
  move study_key to player
  award 5
  | He looks behind him, to see who it is for. Then he puts both hands round it and stands with his eyes shut, and the
  | steam goes up his face.
  |
  | "Forty-one stations," he says. When he gives you back {the item}, the stationmaster's key is in it.

instead give ledger, ossery: audit()

function audit()
  if audited
    | "Correct in every particular. There remains the clock."
  else if not (glove_returned and cornet_returned and pigeon_returned)
    | He runs his chalk down the margin. "Still open:{if not glove_returned} one glove;{end}{if not cornet_returned} one
    | cornet;{end}{if not pigeon_returned} one pigeon;{end} and{if claimed} that is all{else} whatever was on the first
    | page{end}."
  else if not claimed
    | "Three signatures. Very good. But the numbering begins at two, clerk, and I cannot pass a ledger that begins at
    | two."
  else
    now audited = true
    award 5
    | He reads the last page, and then for a good while the first. He blows his nose. Then he rules two lines, in red.
    |
    | "Nothing for the Depot. I have never had that before." He hands the ledger back. "I believe the clock may be found
    | to have something in it. Whenever you are ready; I am told the last train is being held."
