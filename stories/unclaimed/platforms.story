# The platforms, and the rooms that open off them.

room platform_one "Platform One" is outdoors, proper
  "Gas lamps burn along the canopy, over a bench and a chocolate machine. The Refreshment Room is west and the booking
  hall south. The platform runs out to the east, and the footbridge goes up."
  west to tearoom
  east to ramp
  up to footbridge
  north "PASSENGERS MUST CROSS THE LINE BY THE BRIDGE, and you have always set an example."
  thing gas_lamps is scenery, plural
    "Electricity was promised for 1939."
  thing canopy is scenery
    also "platform"
    "Its edge is cut into wooden lace, for no reason except that somebody thought you might look up."
  thing bench is supporter, enterable, scenery
    "The cast-iron ends are squirrels, or were meant for squirrels."
  thing machine "chocolate machine" is scenery
    also "slot"
    "ONE PENNY. It has had something wrong with it since the Coronation, which the staff have not seen fit to report."
    instead attack or shake or push or pull or open: "There is no need for that. It responds to a penny."
    instead use: buy_chocolate()

kind chocolate "chocolate bar" is thing, edible
  also "bar of chocolate"
  "Thin as a ticket, in bright silver foil."
  instead open or unwrap: redirect eat this
  report eat: "It tastes of the machine. You smooth out the foil and keep it, being what you are."
  after eat: move (create foil) to player

kind foil "piece of foil" is thing, shiny
  also "silver foil", "wrapper", "silver paper"
  "It takes whatever light there is and makes a fuss of it."

function buy_chocolate()
  if no c in player where c is coin: refuse "It wants a penny. There are some in the saucer in your office."
  if any c in player where c is chocolate: refuse "You have one already. There is such a thing as abusing a fault."
  move (create chocolate) to player
  "The machine thinks, drops a chocolate bar into your hand, and then, as always, gives you the penny back."

instead put_in or use any coin, machine: buy_chocolate()
instead put_in any, machine: "It takes pennies."
instead buy machine: buy_chocolate()

thing footbridge_view "footbridge" is scenery
  also "bridge", "lattice", "steps"
  found_in platform_one, platform_two, footbridge
  "Iron lattice, and forty years of soot. You were held up here to wave at the King, who was asleep."
  instead climb or enter when here != footbridge: redirect go up

room tearoom "Refreshment Room"
  "The only warm place for nine miles. The urn mutters on a marble bar, next to a glass dome with a bun under it. The
  scullery is south, the platform east."
  south to scullery
  remark "Wren sidles in. Mrs Quill inspects his neck from where she stands."
  scent "Tea, coke, and scorched tea towel: home."
  thing marble "marble bar" is supporter, scenery
    "You did your sums on it, and were bathed at the far end."
    thing matches "box of matches"
      also "match", "matchbox"
      "Nearly full."
      instead burn or light or open: "They go out too soon to be any use by themselves. LIGHT something with them."
  thing urn is scenery
    also "tea", "tap"
    "It has not been allowed to go out since 1931. Some of the tea is original."
    sound "It is going over old grievances."
    instead drink or take or turn or open or use: "You would want a cup to fill. They are in the scullery."
  thing dome "glass dome" is scenery
    also "bun"
    "The bun is for display. It has been dusted."
    instead take or open or eat: | "Not that one," says Mrs Quill. "That's the one that's kept us going."

room scullery
  "A stone sink, a dresser, and a doorpost ruled with pencil marks. The Refreshment Room is north."
  thing sink "stone sink" is scenery
    "Scrubbed, tonight, as though for a visitor."
  thing doorpost is scenery
    also "marks", "pencil marks", "post"
    "Your height, every November, from two feet to the present. She has asked Mr Ossery what he wants for the doorpost."
  thing dresser is supporter, scenery
    "The rest of the china has gone to a hotel."
    thing white_cup "white cup" is cup
    thing chipped_cup "white cup" is cup
      rim = "chipped"
    thing mug "enamel mug" is cup
      also "enamel cup"

kind cup is thing, drinkable
  state level: "empty", "full"
  state rim: "plain", "chipped"
  also "teacup", "cup of tea", "tea"
  "Company issue{if rim = "chipped"}, with a chip out of the rim{end}. It is {if level = "full"}full of tea the colour
  of a violin{else}empty{end}."
  instead fill
    if here != tearoom or source = can: refuse "Only the urn has anything fit to go in it."
    if level = "full": refuse "It is full already."
    move this to player
    now level = "full"
    "You draw off some tea. {first}Mrs Quill looks carefully elsewhere, in case it is for whom she thinks.{end}"
  instead drink or empty
    if level = "empty": refuse "It is empty. The urn is not."
    now level = "empty"
    "You drink it, since it is there. It goes down like good advice."

room ramp "Platform End" is outdoors
  "The platform slopes to the cinders beside three fire buckets. The lamp room is south, the goods yard east, and the
  lights of the station west."
  south to lamp_room
  east to yard
  thing buckets "fire buckets" is scenery, plural
    also "bucket", "sand"
    "Red, and full of sand. In seventy-eight years they have put out one pipe."
  thing ramp_cinders "cinders" is scenery, plural
    also "platform", "lights", "station"
    "Everything that was ever burned to get somebody somewhere."

room lamp_room "Lamp Room"
  "A brick hutch, set apart in case it should explode. It has a zinc shelf, an oil drum and a notice. The door is
  north."
  scent "Paraffin, but only the ghost of it."
  thing drum "oil drum" is scenery
    "Drained, and chalked EMPTY by Mr Ossery. Under that a porter has chalked ASK THE SWEET PEAS."
    instead open or search: redirect examine this
  thing notice is scenery
    also "door", "hutch"
    "A LAMP REQUIRES A WICK, OIL, AND A RESPONSIBLE PERSON."
  thing shelf "zinc shelf" is supporter, scenery
    "Ringed with the marks of forty lamps."
    thing wickless_lamp "hand lamp" is hand_lamp
      fitting = "wickless"
    thing lamp "hand lamp" is hand_lamp

kind hand_lamp "hand lamp" is thing, light_source
  state fitting: "trimmed", "wickless"
  state oil: "dry", "filled"
  also "lantern", "wick"
  "A guard's lamp with a bull's-eye lens. {if this is lit}It burns with a steady yellow flame{else if fitting =
  "wickless"}It has no wick, and there are no more to be had{else if oil = "dry"}The wick is good, but it needs
  paraffin{else}It is filled, and wants only a match{end}."
  instead fill
    if fitting = "wickless": refuse "It has no wick. You would only have a portable puddle."
    if oil = "filled": refuse "It has enough for the night, however long that turns out to be."
    if source != nothing and source != can: refuse "It runs on paraffin."
    if not player sees can: refuse "You have nothing to fill it from. There must be paraffin on the station somewhere."
    now oil = "filled"
    "You fill the lamp from the can, and some of your cuff."
  instead burn or switch_on: redirect light this
  before light when this is not lit
    if fitting = "wickless": refuse "It has no wick."
    if oil = "dry": refuse "It is dry. It needs filling with paraffin."
    if not player sees matches: refuse "You need a match. Mrs Quill keeps some for the urn."
  report light: "The wick takes, smokes, and settles down to its job."
  after light: award 5
  before extinguish or switch_off or blow when this is lit: refuse "Enough things are being put out tonight."
  before put_in by any: refuse "A lamp is for carrying, not for packing."

extend light
  prefer item != wickless_lamp

extend fill
  grammar override "fill <item> (from|at) <source>", "put|hold <item> under <source>"
  prefer item is cup or item = lamp

instead put_in or put_on any cup, urn: redirect fill item
instead put_in can, any hand_lamp: redirect fill holder, can
instead use can, any hand_lamp: redirect fill target, can
instead use matches, any hand_lamp: redirect light target
instead use any cup, urn: redirect fill item

room footbridge is outdoors
  "From here you can see all of it: two platforms, the signal box, the water tower, and the branch line curving off east
  into the hill. Steps go down to Platform One, and north to Platform Two."
  south to platform_one one_way
  north to platform_two
  remark "Wren follows, and spits over the side, for the last time, with feeling."
  thing view "station" is scenery
    also "platforms", "platform", "signal box", "water tower", "hill"
    "It looks like something a careful child has got out on the floor, and been told to put away."
  instead jump: "You are upset, but not as upset as that."

room platform_two "Platform Two" is outdoors, proper
  "The down side, where the wind lives. Milk churns huddle by the nameboard. The waiting room is north and the signal
  box east; the footbridge is south."
  up to footbridge one_way
  north to waiting_room
  east to signal_box
  thing churns "milk churns" is scenery, plural
    also "churn"
    "Empties. When the wind is right they hum a chord."
    sound "E flat, more or less."
  thing nameboard is scenery
    also "board", "sign", "platform"
    "SALLOW JUNCTION. CHANGE HERE. Few did."
  thing wind is scenery
    "It comes straight from Norway, and does not stop."

room waiting_room "Waiting Room"
  "A horsehair settee faces a grate with one coal in it. Above hangs a mirror, advertising mustard. The platform is
  south."
  thing settee "horsehair settee" is supporter, enterable, scenery
    also "sofa"
    "It discourages waiting."
  thing grate is scenery
    also "coal", "fire"
    "The coal is lot 212, and must not be lit."
  thing mirror is scenery
    also "mustard"
    "You have never looked like anybody. You used to come in and check."

room signal_box "Signal Box"
  "Windows all round, and linoleum you could eat off. Most of the frame has been stripped, leaving three tall levers
  under a diagram. The platform is west."
  thing windows is scenery, plural
    "Far off at the siding, the branch signal shows {if red_lever.position = "pulled"}green{else}red{end}."
    instead look_through: redirect examine this
  thing linoleum is scenery
    also "frame", "lino"
    "Polished nightly. Thirty-seven slots show where the other levers were."
  thing diagram is scenery
    instead examine or read
      picture("media/diagram.svg", "A track diagram. The branch to Fell End leaves the main line at a set of points.")
      styled("boxed", "FELL END BRANCH. *Black works the points. Blue unbolts them; bolt them again before use. Red clears
        the signal, once the points are over and bolted.*")
      "Levers are pulled, and pushed back."
  thing red_lever is lever
  thing black_lever is lever
  thing blue_lever is lever

kind lever is thing, scenery
  state position: "upright", "pulled"
  "Four feet of steel, bright at the grip. It is {position}."
  before push or pull when not cornet_returned
    refuse | "Nobody touches my frame," says Mr Bellamy, "while I've nothing better to do than stop them."
  instead pull
    if position = "pulled": refuse "It is pulled already. You could push it back."
    throw_lever(this)
  instead push
    if position = "upright": refuse "It is as far back as it goes. You could pull it."
    throw_lever(this)

extend pull
  prefer item is lever

extend push
  prefer item is lever

condition road_set = red_lever.position = "pulled"

function throw_lever(handle: lever)
  if road_set: refuse "The road is set for Fell End. Leave well alone."
  let is_unbolted = blue_lever.position = "pulled"
  if handle = black_lever and not is_unbolted: refuse "It gives half an inch and meets iron. The points are bolted."
  if handle = red_lever and black_lever.position = "upright": refuse "It will not stir while the points lie for the main
    line."
  if handle = red_lever and is_unbolted: refuse "It will not stir while the points are unbolted."
  now handle.position = "pulled" if handle.position = "upright" else "upright"
  if handle = blue_lever
    "Out in the dark a bolt {if is_unbolted}goes home{else}slides back{end}."
  else if handle = black_lever
    "You put your back into it. The points groan over to the {if handle.position = "pulled"}branch{else}main line{end}."
  else
    award 5
    "A quarter of a mile of wire takes up the strain, and beyond the siding a red spark turns green."
