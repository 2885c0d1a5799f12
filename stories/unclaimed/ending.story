# Entry No. 1, the clock, and the last train.

var spoke_of_page = false
var knows_bylaw = false
var given_name = "Tuesday"

thing quill "Mrs Quill" is character, she
  also "manageress", "woman", "mother", "mum"
  starts_in tearoom
  appearance "Mrs Quill is behind the bar, {if claimed}with her hat on{else}drying a plate that has been dry for some
    time{end}."
  "Small, square and floury. She has fed you, shod you and sat up with you, and has always introduced you as \"Tuesday,
  from Lost Property\"."
  greeting "\"{if claimed}Stand up straight,\" she says, with a new note of ownership.{else}You've no scarf on,\" she
    says.{end}"
  thing plate is part
    "The pattern is coming off."
  topic time "the clock", "time", "teaspoon", "spoon", "flour" is suggested
    | "Has it stopped? Well, then there's no call to rush, is there. You get your book straight."
  topic auditor "Mr Ossery", "auditor" about ossery is suggested
    | "I'll not serve him. What other people do with a cup and that urn, when my back's turned, I can't help."
  topic tomorrow "tomorrow", "herself", "closure", "station" is suggested
    | "I've taken two rooms at Filey. It was only that the one with one room had damp." She turns the plate over.
  topic foundling "the first entry", "stub", "me", "myself", "tuesday", "locker", "hamper", "claim", "bylaw 40",
      "bylaws" about page is suggested
    if claimed
      | "That's all been gone into."
    else if page within player
      talk persuasion
    else if heard_of_hamper
      | "Garth always did talk," she says, and will not go on without the page in front of her.
    else
      | "Mice," says Mrs Quill. "Have you eaten?"
  topic light "matches", "lamp", "paraffin" about matches
    | "Take the matches, and bring back the ones you don't use. For paraffin you'd better ask the sweet peas."
  topic lad "Wren", "boy" about wren
    | "He won't take a bun off me, he's that proud tonight. He'd take chocolate."
  topic brew "tea", "cup" about urn
    | "Cups are in the scullery. You know how to fill one."
  before ask_for this, urn: redirect ask this, urn

  dialogue persuasion
    if spoke_of_page
      "She looks at the page, and then at you."
    else
      now spoke_of_page = true
      | She puts down the plate.
      |
      | "I got as far as the pen, every year. But it says *I declare that the article is mine*, and you weren't. You
      | were somebody's. I thought, if I sign, and she comes in at that door one day, I'll have told a lie to keep you."
      | She squares the page with the edge of the bar. "I'll not put my name to what isn't so."
    repeat
      choice "Nobody is coming."
        | "I know that. I've known since you were four. It doesn't make it so, it only makes it sad."
      choice "They'll put me down the chute."
        | "They'll have me to get past. But I've never signed a wrong return, and I'll not start with you."
      sticky choice "Bylaw 40: after three months, it belongs to the finder." when knows_bylaw
        | She has you say it again. She counts on her fingers: December, January, February.
        |
        | "Then you've been mine since 1935," she says, "and I've been *careful* of you." She already has the pen. It
        | stops above the page. "It wants a name. We only ever called you Tuesday to be going on with."
        ask naming
        break
      else: "She picks up the plate again."
    if not knows_bylaw: "She will not be coaxed. But she has always respected a regulation, if you could find one."

instead give or show page or forms or shawl or bylaws, quill when not claimed
  if page not within player: refuse | "I don't know what you're showing me that for," she says, knowing.
  talk persuasion

question naming: free_text "What name shall she put?"
  source npc
  insistent
  on answer: sign_for_clerk(capitalized(answer))
  on cancel: sign_for_clerk("Tuesday")

function sign_for_clerk(name: text)
  now given_name = name
  now quill signed_for player
  remove page
  award 15
  | "{name}," she says, trying it for weight. She writes it, and then *Quill*, and then her own name underneath, and
  | pins the page to its stub. Then she comes round the end of the bar, which you have never seen her do in opening
  | hours, and takes delivery.

instead kiss quill
  | {if claimed}"That's enough," she says, not letting go.{else}"Not over the food," she says.{end}

report take spoon when not during last_minutes and not happened last_minutes
  "It comes out quite easily. The pendulum hangs a moment longer, out of habit, and then leans into the next second."

scene last_minutes
  begins when spoon is moved
  ends when train in platform_one
  on begin
    award 5
    start midnight in 3
    play_music("media/ticking.wav", "")

every turn when during last_minutes
  "{steps}Tick, says the whole building.{or}Doors are closing, here and there about the station.{or}The rails have begun
  to sing.{end}"

timer midnight
  move train to platform_one
  now train is not moved
  for who in [quill, larch, bellamy, ossery]
    now who is not patrolling
    now who is not travelling
    move who to platform_one
  now wren.leader = player
  now wren is following
  stop_music()
  play_sound("media/strike.wav", "")
  "The clock strikes twelve, taking its time over each. On the last stroke, with a long sigh, a train draws in at
  Platform One."

thing train "last train" is fixed
  also "carriage", "carriages", "engine"
  appearance "The last train stands at the platform with every door open. It will wait for you."
  "Two carriages and an elderly engine, on which someone has chalked a wreath."
  instead enter or climb or take: ask departure

question departure: yes_no "Have you got all your belongings with you?"
  on yes: depart()
  on no
    | "You've got me," says Mrs Quill. "Get in."
    depart()

function depart()
  "You get in."
  pause()
  clear_screen()
  win | Miss Larch is handed up, by both gloves. Wren gives the right-away, with two fingers, perfectly. Mr Ossery turns
    | out the lamps one by one and is left holding the door, until Mrs Quill moves her bag and says there is a seat.
    |
    | Mr Bellamy plays you out from the open window of the van: the underneath of the hymn, with the gaps left in.
    | Somewhere about the end of the platform you notice that everyone is humming the tune.
    |
    | At the first stop a ticket inspector looks in. He sees the ledger, and the jacket, and asks whether you belong to
    | the railway.
    |
    | "No," says Mrs Quill. "That's {given_name}. That's mine."
