# The station house, from cellar to clock.

room office "Lost Property Office"
  "Everything here has been left by somebody, including the calendar. A counter divides the people who have lost things
  from you. Steps go down to the store, and the booking hall is east."
  east to hall
  down to store
  scent "Wet wool, in all its vintages."
  player
    also "tuesday", "clerk"
    "Lost Property Clerk, thirty-one, in a jacket that came in off the Scarborough train. Everyone calls you Tuesday.
    Mrs Quill of the Refreshment Room brought you up, and has always changed the subject."
  thing counter is scenery, supporter
    "Mahogany, worn pale in two places by the elbows of the bereft."
    thing desk_bell "brass bell" is fixed
      "RING FOR ATTENTION."
      instead push or ring or attack: "You ring. You attend. It is the promptest service the office has ever given."
    thing saucer is container, fixed
      "For coins found in linings."
      thing penny is coin
        copies 3
  thing public "people" is scenery, plural
    also "public", "things"
    "There are none tonight, but you can see where they would go."
  thing calendar is scenery
    "November 1965, with a view of Filey. Somebody has crossed off tomorrow as well, to save time."
  thing office_steps "steps" is scenery, plural
    "Eleven, of which the ninth is a surprise."
    instead climb or enter: redirect go down
  thing umbrella_stand is container, fixed
    also "elephant's foot"
    appearance "The umbrella stand holds the last of its kind."
    "An elephant's foot, never claimed. One thinks of the elephant."
    instead stand_on or enter: "It has been stood on enough."
    thing straight_umbrella "black umbrella" is umbrella
      shape = "straight"
    thing hooked_umbrella "black umbrella" is umbrella
      also "hook", "crook"
      shape = "hooked"
    thing parasol "yellow parasol"
      also "yellow umbrella"
      "Silk, with a knob for a handle. It was found in February, and you have often wondered."
      instead open: "It would be unkind to show it the place."

kind coin is thing
  also "coin"
  "Brown as a kipper, with a king on it, worn down to a suggestion."

kind umbrella is thing
  state shape: "straight", "hooked"
  also "brolly", "handle"
  "{if shape = "hooked"}A long one, with a great crook of a handle that would stop a sheep{else}A short one, with a
  handle as straight as a ruler{end}."
  instead open: "The station has had all the bad luck it needs."

room store "Store" is dark
  "Pigeonholes go up to the vault, all empty now but for one set of teeth. The glove drawer is at the height of your
  knee. An arch leads north, and the steps go up."
  north to long_stay
  remark "Wren finds the ninth step, and arrives all at once."
  thing pigeonholes is scenery, plural
    also "holes", "pigeonhole"
    "You tried the pigeon in one. It was not a success."
  thing vault is scenery
    also "arch", "steps"
    "Good brick. It will make somebody a fine hole."
  thing teeth "set of teeth" is scenery
    also "dentures"
    "Written off in 1958. They have taken it well."
    instead take: "They are happy where they are; look at them."
  thing drawer "glove drawer" is container, openable, scenery
    "It is labelled GLOVES, SINGLE."
    thing right_glove "grey glove" is glove
      hand = "right"
    thing blue_glove "grey glove" is glove
      wool = "blue-darned"
    thing lost_glove "grey glove" is glove

kind glove is thing
  state hand: "left", "right"
  state wool: "red-darned", "blue-darned"
  "Grey kid, for the {hand} hand. The thumb is darned in {if wool = "red-darned"}red{else}blue{end}."
  instead wear: "Staff may not wear the stock. The jacket was written off first."

room long_stay "Long Stay" is dark, proper
  "This is where things come when they have stopped listening for footsteps. A cabin trunk and a stuffed pike keep
  company under a flimsy rack. The way out is south."
  thing trunk "cabin trunk" is container, openable, scenery
    "It has been to Aden, Bombay and Crewe."
    instead stand_on or climb or enter: "The lid is mostly labels. You would go through it at about Aden."
    instead push or pull: "It has travelled enough."
    thing top_hat is wearable
      "Silk, collapsible, and collapsed."
    thing leg "wooden leg"
      "You never understood how he got off the platform."
  thing pike "stuffed pike" is scenery
    also "fish"
    "It has the look of a passenger who has been told to change at Doncaster."
  thing rack "flimsy rack" is supporter, scenery
    "Laths and string, ten feet high. It might bear a boy, if the boy had missed his tea."
    instead climb or stand_on or enter
      refuse "It creaks at the mere idea. This is a job for someone half your weight."
    instead shake or push or pull: "That would bring down everything, including the rack."
    thing cornet_case "black case" is container, openable
      also "cornet case"
      "Leather, and shaped like nothing but a cornet. The initials J.B. have been scratched out, and then, more faintly,
      scratched in again."
      on reach when this in rack and actor != wren
        refuse "It is at the top of the rack, far out of reach. Somebody light could be asked to get it."
      thing cornet "silver cornet"
        also "instrument", "trumpet"
        "Sallow Junction Silver Band, second cornet. {if mouthpiece in cornet}It is all there now{else}There is a hole
        where the mouthpiece should be{end}."
        instead blow or play when mouthpiece in this: "You produce the noise of a cow being told something."
        instead blow or play: "Without a mouthpiece it is only plumbing."

room hall "Booking Hall"
  "Brown tiles, a shuttered ticket window, and a poster for a place that can no longer be reached from here. Your office
  is west and Left Luggage east; the platforms are north and the forecourt south. A stair goes up to the stationmaster's
  door."
  north to platform_one
  south to forecourt
  east to left_luggage
  up to study through study_door
  sound "You can hear the clock not ticking."
  thing tiles is scenery, plural
    "The brown was chosen in 1887, so as not to show anything."
  thing ticket_window is scenery
    also "shutter"
    "The last ticket sold was a return. Nobody had the heart."
    instead open or knock: "The booking clerk has already gone to his sister's."
  thing poster is scenery
    "FELL END FOR HEALTH. A young woman is leaping over a viaduct. Across her knees is pasted BRANCH CLOSED."
  thing stair is scenery
    also "stairs"
    "Carpeted from the halfway point, where the public can no longer see it."
    instead climb: redirect go up

thing study_door "stationmaster's door" is door, locked, scenery
  key study_key
  "{if this is locked}Locked, and chalked with a lot number. Mr Ossery has impounded the key{else}Lot 88{end}."
  instead knock: "The last stationmaster left in June, and was slow to answer even then."

room forecourt "Forecourt" is outdoors
  "Cobbles slope away to a road that goes four miles before it meets anything. Over the entrance, north, is the station
  clock. A path leads east to the garden."
  east to garden
  remark "Wren follows you out, and gives the bus stop a look."
  south "Four miles, and the ledger open behind you? No."
  thing cobbles is scenery, plural
    also "road", "path", "entrance"
    "You learned to walk on these, and still do it rather carefully."
  thing clock_face "station clock" is scenery
    also "hands", "face"
    "{if spoon in works}Ten to twelve. The minute hand trembles a little, like someone holding a door{else}It is going
    again{end}. Railway time is whatever this clock says it is; there is an Act of Parliament."
  thing bus_stop is fixed
    also "sign"
    appearance "A new bus stop stands at the kerb, trying not to catch anyone's eye."
    "THURSDAYS."

room garden "Station Garden" is outdoors
  "Best Kept in the Division, four years running. Whitewashed stones spell out SALLOW among the dead dahlias, and a cold
  frame leans against the wall. The forecourt is west."
  thing stones "whitewashed stones" is scenery, plural
    "Mr Ossery has them down as six lots, one to a letter."
  thing dahlias "dead dahlias" is scenery, plural
    also "flowers"
    "Black with frost. They will come up next year regardless, nobody having told them."
  thing garden_wall "wall" is scenery
    "It faces south, and is the only thing here with prospects."
  thing frame "cold frame" is container, openable, transparent, scenery
    also "glass"
    "The porters kept the frost off the seedlings with Company paraffin, and kept quiet about it."
    thing seedlings is scenery, plural
      also "sweet peas"
      "Sweet peas, for next summer. Somebody sowed them after the notice went up."
    thing can "can of paraffin"
      also "oil", "fuel"
      "Half a gallon, and not in Mr Ossery's inventory."
      scent "Every winter morning of your life."
      instead open or search: "Paraffin, and plenty for one lamp."
      instead drink or taste: "It has not come to that."
      instead empty when holder is hand_lamp: redirect fill holder, this
      instead empty: "It is the last on the station. Save it for a lamp."

room study "Stationmaster's Office"
  "A square of unfaded carpet shows where the desk stood. The bookcase was screwed to the wall, and has survived. A
  ladder goes up through the ceiling, and the door is at the head of the stair, down."
  up to clock_loft
  remark "Wren comes in after you, and takes his cap off to where the desk was."
  thing carpet is scenery
    also "square", "desk", "stair"
    "So it was red."
  thing study_ladder "ladder" is scenery
    also "ceiling"
    "There is flour on the rungs."
    instead climb: redirect go up
  thing bookcase is supporter, scenery
    also "shelf", "wall"
    "Four screws. It is the only one of you that thought ahead."
    thing summer_1934 "summer 1934 timetable" is timetable
      inscription "*Fell End branch, arrivals at Sallow.* 7.05, 11.30, 4.45, 8.50. Tuesdays only, for the market,
        10.25."
    thing winter_1934 "winter 1934 timetable" is timetable
      inscription "*Fell End branch, arrivals at Sallow.* 7.05, 11.30, 4.45, 8.50. Tuesdays only, for the market, 9.14.

        The page falls open by itself. There is a thumbprint on it, in jam."
    thing winter_1964 "winter 1964 timetable" is timetable
      inscription "*Fell End branch.* See Buses."
    thing bylaws "book of bylaws"
      also "bylaw", "rules", "by-laws"
      "You may not spit, sing, or bring a corpse without notice. {if spoke_of_page}You turn to Lost Property, and read
      on past the part you know. *Bylaw 40. An article unclaimed after three months is the property of the
      finder.*{else}It goes on for ninety pages, and has an answer for everything, if you only had a question.{end}"
      instead open or consult or search: redirect examine this
      after examine when spoke_of_page: now knows_bylaw = true

kind timetable is thing
  instead examine or open or consult or search: say inscription

room clock_loft "Clock Loft"
  "You are behind the time: the great dial glows in the wall with its figures backward. The works stand in the middle of
  the floor, and the pendulum hangs in its slot. The ladder goes down."
  thing dial "great dial" is scenery
    also "figures", "wall", "face"
    "From this side it is ten past, and everything is already over."
  thing pendulum is scenery
    also "slot", "floor"
    "{if spoon in works}It has been stopped at the top of its swing, and is longing to go on{else}It goes to and fro as
    though nothing had happened{end}."
    instead push or pull or swing when spoon in works: "Something in the works is holding it."
  thing loft_ladder "ladder" is scenery
    "The floury marks come all the way up. She is sixty-four."
    instead climb: redirect go down
  thing works is container, scenery, plural
    also "clock", "wheels", "mechanism", "escapement"
    "Brass wheels in an iron cage, in perfect order."
    thing spoon "teaspoon"
      also "spoon"
      "It is stamped REFRESHMENT ROOM{if this in works}, and has been wedged in the escapement by someone who knows how
      to make things last{end}."
      instead pull when this in works: redirect take this
      before take by any when this in works and not audited
        refuse "Pull that out and it will be midnight in ten minutes. Not until Mr Ossery has passed the ledger."
      before take by wren when this in works
        refuse | "Not me," says Wren. "It ought to be you."
      before put_in this, works: refuse "Once was a kindness. Twice would be a habit."

room left_luggage "Left Luggage" is proper
  "A wall of lockers, their doors hanging open like a choir. Only the end locker is {if locker is locked}shut{else}worth
  a second look{end}. A weighing machine stands by the way west."
  thing lockers "empty lockers" is scenery, plural
    also "doors", "wall"
    "Twenty-three of them, swept and numbered for sale."
    instead search or open or close: "Nothing. You would have been the first to hear."
  thing scales "weighing machine" is supporter, enterable, scenery
    also "scales"
    "I SPEAK YOUR WEIGHT."
    report enter: "You step up. It draws breath, and thinks better of it."
  thing locker "end locker" is container, openable, locked, scenery
    also "dial", "lock", "combination", "dials"
    "It has a combination lock of three figures. Somebody has paid twopence a week on it for as long as you can
    remember, in coppers that smell of tea."
    before open or unlock or turn or set_to or type when this is locked and not heard_of_hamper
      refuse "It is paid for, and so it is not lost, and so it is none of your business."
    instead open or turn when this is locked: ask combination
    instead set_to when this is locked: try_combination(is_train_time(value))
    instead type when this is locked: try_combination(is_train_time(words))
    before lock: refuse "It has been locked long enough."
    thing hamper "wicker hamper" is container, openable, fixed
      "Two feet long. It is hard to believe that you ever fitted, or that anyone could have put the lid down."
      thing shawl "knitted shawl"
        "White once. There is no name in it; you can see where somebody has looked, stitch by stitch."
      thing forms "bundle of claim forms"
        also "form"
        "Thirty-one of them, one for each November, filled up in Mrs Quill's round hand. Each is complete as far as *I
        declare that the article is mine*, and none is signed."
      thing page "torn page"
        also "entry"
        "*No. 1. One infant, in hamper, off the 9.14. Found by Mrs Quill. Condition: furious.*

        The space for the claimant's signature is {if claimed}filled{else}empty{end}."

question combination: numeric "Three figures. What do you set them to?"
  range 0 to 999
  on answer: try_combination(answer = 914)

function is_train_time(figures: text) gives truth
  return contains(figures, "914") or contains(figures, "9.14") or contains(figures, "9:14")

function try_combination(is_right: truth)
  if not is_right
    "The lock stays shut. The train you came on, Garth said: the last one on a Tuesday, in the winter of 1934."
    return
  now locker is not locked
  now locker is open
  award 5
  "Nine, one, four. The door swings out on hinges that somebody has kept oiled. Inside is a wicker hamper."
