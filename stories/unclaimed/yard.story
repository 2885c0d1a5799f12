# The goods yard, and its two birds.

var ladder_down = false

room yard "Goods Yard" is outdoors
  "Willowherb has already taken possession. The water tower stands over it on four legs, with an iron ladder
  {if ladder_down}reaching to the ground{else}slid up out of reach{end}. The goods shed is south, a siding east, and the
  platform west."
  south to shed
  east to siding
  up to tank when ladder_down else "The bottom rung is a yard above your fingers. It wants hooking down."
  thing willowherb is scenery
    also "weeds"
    "It has been waiting at the fence for years, like a relative."
  thing tower "water tower" is scenery
    also "legs", "tank"
    "Sticks poke over the rim of the tank, and something among them glints."
    instead climb: redirect go up
  thing iron_ladder is scenery
    also "rung"
    "{if ladder_down}It is down, and rusted there{else}It slides, to keep boys off. The bottom rung could be caught with
    something long and hooked{end}."
    instead climb: redirect go up
    instead pull or take: redirect hook this, tool
  instead jump when not ladder_down: "You gain a foot. It needs a yard."

room tank "Top of the Water Tower" is outdoors
  "A plank walk runs round a tank of black water. In the angle of the ballcock is a nest the size of an armchair. The
  ladder goes down."
  thing plank "plank walk" is scenery
    also "ladder"
    "Sound, wherever you have trodden so far."
    instead climb: redirect go down
  thing water "black water" is scenery
    also "tank", "ballcock"
    "Ten thousand gallons, with the moon in it, and no engine coming."
    instead drink or enter or swim: "The jackdaw has been using it."
  thing jackdaw is fixed
    also "bird", "daw"
    appearance "A jackdaw stands over the nest, with the air of a colleague."
    "Grey-hooded and white-eyed. He is in the same line of business as you, but does not keep a ledger. He likes a thing
    to shine, and {if mouthpiece in nest}the mouthpiece has tarnished badly{else}is delighted with the exchange{end}."
    instead talk_to or ask: | "Tchack," he says. It is what you tell people yourself.
    instead take or touch or attack: "He shows you the beak."
  thing nest is container, scenery
    also "sticks"
    "Sticks, sheep's wool and ticket stubs."
    thing mouthpiece "tarnished mouthpiece"
      "A little silver funnel, gone nearly black. It belongs on a cornet."
      before take by any when this in nest
        refuse "The jackdaw gets there first, point foremost. He does not part with stock, though he might exchange it."

instead give or show or throw any, jackdaw: offer_jackdaw(item)
instead put_in any, nest: offer_jackdaw(item)
instead trade when player sees jackdaw and mouthpiece in nest
  if item = nothing or item = mouthpiece: refuse "He is open to offers, but would want to see the goods."
  redirect give item, jackdaw

function offer_jackdaw(offering)
  if mouthpiece not in nest: refuse "He has closed for the night."
  if offering is chocolate: refuse "He is very taken with the wrapper, but cannot see why you have left chocolate in
    it."
  if offering is not shiny: refuse "He looks at {the offering} with one eye, then the other. Not bright enough."
  remove offering
  move mouthpiece to player
  award 5
  "The jackdaw goes quite still. He takes the foil from you as if it were the Host, and while he is deciding where it
  should go you pocket the mouthpiece."

instead put_in or put_on or tie or use mouthpiece, cornet: fit_mouthpiece()

function fit_mouthpiece()
  if mouthpiece in cornet: refuse "It is in already."
  move mouthpiece to cornet
  now mouthpiece is part
  "The mouthpiece goes home with a quarter turn."

room shed "Goods Shed"
  "Moonlight falls through the rafters on a hand crane and a heap of sacks. The yard is north."
  remark | Wren follows. "I had her cornered Monday," he says, "but she went up."
  thing rafters is scenery, plural
    also "rafter", "moonlight", "beam"
    "Twenty feet up, and whitewashed by one bird in three weeks."
  thing crane "hand crane" is scenery
    "NOT TO EXCEED 30 CWT. It has been some time since anything tried."
    instead turn or climb or use: "It is seized solid, and the pigeon knows it."
  thing sacks "heap of sacks" is scenery
    also "sack"
    "They held corn once. The pigeon has been through them grain by grain, and there is none left."
    instead search or look_under: redirect examine this
  thing basket "travelling basket" is container, open
    "Wicker, with a drop lid that falls when a bird steps in. The label has been eaten."
    instead open or close: "The lid looks after itself."
  thing pigeon
    also "bird", "ring", "hen"
    appearance "A pigeon looks down from the rafters."
    "{if this in shed}A blue chequer hen, a racer, with a ring on her leg that you cannot read from here. She looks
    hungry{else}Her ring says DUCHESS. GARTH, FELL END. She has evidently decided that it is quicker by train{end}."
    sound "She makes a noise like a kettle being reasonable."
    before take or touch by any when this in shed
      refuse "She is twenty feet up. She might come down to her basket, if there were something in it."
    before take by any when this in basket: refuse "Not twice. She stays in the basket."
    instead talk_to or ask: "She has heard it all before."

thing cake "slice of seed cake" is edible
  also "seeds", "caraway"
  "More seed than cake."
  before eat by any: refuse "You get a caraway between your teeth just thinking of it. This is food for a bird."
  instead break or squeeze: redirect crumble this

instead put_in cake, basket: lure_pigeon()
instead give or show or throw cake, pigeon: lure_pigeon()
instead give or throw any, pigeon: "She inspects {the item} from a distance. It is not seed."
instead put_in any, basket: "It is a pigeon's basket, and only something that a pigeon would eat has any business
  there."

function lure_pigeon()
  if here != shed or not player sees basket: refuse "Save it until you have the pigeon and her basket in one place."
  remove cake
  move pigeon to basket
  rename pigeon to "pigeon", "Duchess", "bird", "ring", "hen"
  award 5
  "You crumble the cake into the basket and take an interest in the crane. There is a clap of wings, a pause for
  dignity, and the lid drops.

  Now you can read her ring: DUCHESS. GARTH, FELL END. That is three miles up the branch, and the branch is closed."

action crumble
  grammar "crumble|scatter <item>"
  expect item is edible
  check item = cake else "That would only make a mess."
  do: lure_pigeon()

action feed
  grammar override "feed <item>"
  report "You would have to choose something to give {the item}."

action hook
  grammar override "hook|catch|snag <item>", "hook|catch|snag|pull|get|take|reach|lower <item> with <tool>",
    "pull|hook down <item> with <tool>"
  slot item: distant
  slot tool: optional
  prefer tool within actor
  check item != cornet_case or item not in rack else "Even with that you are well short. It needs somebody to go up."
  check item != pigeon else "She moves one rafter to the left."
  check item = iron_ladder else "That does not need hooking."
  check not ladder_down else "It is down already."
  check tool != nothing else "It is a yard out of reach. You would have to hook it with something."
  check tool = hooked_umbrella else "{The tool} has nothing to catch the rung with."
  do
    now ladder_down = true
    award 5
  report "You get the crook of the umbrella over the bottom rung and lift your feet. The ladder comes down with a shriek
    they must hear in Norway."

# The patterns of `hook` also fit TAKE THE BOOK WITH ME and GET ON THE TROLLEY WITH WREN.
before hook when tool is person and item != iron_ladder and item != pigeon
  if item is vehicle: redirect enter item
  redirect take item

instead use or put_on or tie any umbrella, iron_ladder: redirect hook iron_ladder, item

extend play
  prefer item = cornet

action unwrap
  grammar override "unwrap <item>"
  report "{The item} {is} not wrapped."

extend empty
  grammar override "pour <item>", "pour <item> (in|into|on) <holder>"
  prefer holder != wickless_lamp

extend tie
  grammar override "fit|screw <item> (to|in|into|on|onto) <target>"
