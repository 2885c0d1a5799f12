story "The Chandler's Errand"
  "Five o'clock, raining, and the lighthouse has run out of birthday candles. Mrs Tallow has put it to you that you
  are young and will dry."
  headline "A short walk in the wet"
  ifid "9706FEB5-FF91-46E2-9668-7242AE7183DE"
  max_score 3
  start shop

room shop "Chandler's Shop"
  "Shelves of wax climb into the gloom, and a rail runs along the highest. The stockroom is north, the quay east."
  north to stockroom
  east to quay when umbrella in player else "\"Not without the umbrella,\" says Mrs Tallow. \"Think of the stock.\""
  thing shelves is scenery, plural
    also "shelf", "wax"
    "Church candles, night lights, and one bishop in beeswax who has been reduced twice."
  thing rail is scenery, supporter
    "Mrs Tallow hangs things there that she does not want borrowed."
    thing umbrella "black umbrella"
      also "brolly"
      "Black, vast, and sound in all but two ribs."
      before take when this in rail and player not in umbrella_stand
        refuse "It hangs a foot beyond your fingers. You need something to stand on."
      after take: award 1
  thing umbrella_stand is supporter, enterable, fixed
    "Oak, knee-high and flat on top. It has never held an umbrella, but it has often held an apprentice."
  thing counter is supporter, fixed
    thing iron_key
      "The label says STOCKROOM CUPBOARD."
  thing tallow "Mrs Tallow" is person, she, proper
    also "chandler", "woman"
    "She is trimming wicks, and can do it while looking at you."
    greeting "\"Still here?\""
    topic candles "the candles", "birthday" is suggested
      | "Stockroom cupboard. The full box, mind. Last year you took him the other one."
    topic keeper "the keeper", "lighthouse" is suggested
      | "Ninety today. He says he can manage the big light, but he likes a few small ones."
  player
    "Apprentice, second year, mostly dry."
    thing brass_key
      "The label says LIGHTHOUSE."

kind candle_box "candle box" is thing
  state stock: "full", "empty"
  "{if stock = "full"}Ninety small candles, striped like humbugs.{else}It holds a smell of candles.{end}"
  instead open or search: redirect examine this

room stockroom
  "There is just room for you and the cupboard, and the cupboard was here first. The shop is south."
  thing cupboard is container, openable, locked, fixed
    also "cupboard doors"
    key iron_key
    thing empty_box "candle box" is candle_box
      stock = "empty"
    thing full_box "candle box" is candle_box
      after take: award 1

room quay
  "Rain drums on the umbrella and pits the harbour. The shop is west; the lighthouse door is east."
  east to stairs through lighthouse_door
  thing rain is scenery
    "It has come a long way to be here."
  thing harbour is scenery
    also "sea", "water"
    "Full, and still filling."

thing lighthouse_door is door, locked, scenery
  key brass_key

room stairs "Foot of the Stairs"
  "A hundred and twelve steps wind up toward a smell of cake. The quay is west."
  up to lamp_room
  thing steps is scenery, plural
    "They are no fewer for being looked at."
    instead climb: redirect go up

room lamp_room "Lamp Room"
  "The great lamp turns overhead. Beneath it, very upright, the keeper sits before a bare cake."
  thing great_lamp is scenery
    "Visible for eighteen miles, and no use at all on a cake."
  thing cake is scenery, supporter
    "Ninety holes have been made in it, in rows."
  thing old_keeper "keeper" is person, he, scenery
    also "old man"
    "He has put on a collar."
    greeting "\"Is that the candles?\""

instead go out when here = shop: redirect go east
instead exit when player in shop: redirect go east

instead give empty_box, old_keeper
  | He looks into it for some time. "Same as last year," he says kindly.

instead put_on any candle_box, cake: redirect give item, old_keeper

instead give full_box, old_keeper
  award 1
  win "It takes the two of you a quarter of an hour to light them all. Out at sea, a collier notes a second light on
    the point, low and yellow, which goes out all at once to the sound of cheering."

goal umbrella "How do I get the umbrella?"
  until umbrella not in rail
  "The umbrella is out of reach."
  "STAND ON STAND, then TAKE UMBRELLA."

goal candles "Where are the candles?"
  until full_box within player
  "The candles are locked in the stockroom."
  "Take the iron key north, open the cupboard and take the full box."

goal errand "Where do I take them?"
  when umbrella not in rail and full_box within player
  "Go east to the lighthouse, climb it, and give the keeper the full box."
