# What dialogues run on. It is loaded only for a story that has one. The compiler cuts each dialogue into functions at
# the places where it waits, and those call the functions here.

var speaker: thing      # whom the dialogue is with

# Where a dialogue waits: at some choices, or for a `talk` to come back. `step` goes on from there, or is told that it
# never will.
private record dialogue_place(
    name: text, step: function(truth), has_choices: truth, speaker, is_insistent: truth, company, place)
private record dialogue_caller(depth: number, speaker, is_insistent: truth, cover: number)
private record dialogue_wish(name: text, speaker, opening: function(thing))

private var dialogue_places: list of dialogue_place     # the latest is last
private var dialogue_wishes: list of dialogue_wish
private var dialogue_insists = false
private var dialogue_cover = 0      # how many places the running dialogue has led to by way of a rule, which come first
private var dialogue_diversion: function()      # where a `divert` leads, once the dialogue that it is in has returned
private var dialogue_was_begun = false          # in this line
private var dialogue_has_asked = false
private var dialogue_was_interrupted = false
private var dialogue_is_at_rest = false         # none is waiting, and none has run since the last line

condition in_dialogue = count(dialogue_places) > 0

function end_dialogue()
  dialogue_cancel_from(1)

# A dialogue that is begun, and leaves the whole reply empty, has been used up.
message nothing_obvious "{if dialogue_was_begun}{message dialogue_over}{else}{original}{end}"

# These two go around a `talk` that is in no dialogue.
private function dialogue_open(name: text) gives dialogue_caller
  let earlier = position_of(dialogue_places.name, name)
  if earlier > 0: dialogue_cancel_from(dialogue_start_of(earlier))
  let caller = dialogue_caller(count(dialogue_places), speaker, dialogue_insists, dialogue_cover)
  now dialogue_insists = false
  now dialogue_cover = 0
  now dialogue_was_begun = true
  now dialogue_is_at_rest = false
  return caller

private function dialogue_close(caller: dialogue_caller)
  dialogue_come_back(caller.depth)
  now speaker = caller.speaker
  now dialogue_insists = caller.is_insistent
  now dialogue_cover = caller.cover + max(0, count(dialogue_places) - caller.depth)

# A dialogue has one set of local names, so it waits in one place at most.
private function dialogue_enter(name: text, who, is_insistent: truth)
  now dialogue_places = each it in dialogue_places where it.name != name
  now dialogue_wishes = each it in dialogue_wishes where it.name != name or it.speaker != who
  now speaker = who
  now dialogue_insists = dialogue_insists or is_insistent
  now dialogue_is_at_rest = false
  now dialogue_was_interrupted = false

private function dialogue_wait(name: text, step: function(truth), has_choices: truth)
  let company = speaker if speaker is person and speaker != player and player perceives speaker else nothing
  if company != nothing: now company is detained
  now dialogue_places = each it in dialogue_places where it.name != name
  let it = dialogue_place(name, step, has_choices, speaker, dialogue_insists, company, room_of(player))
  now dialogue_places = inserted(dialogue_places, max(0, count(dialogue_places) - dialogue_cover) + 1, it)
  now dialogue_has_asked = has_choices and dialogue_cover = 0

# Whether these choices are still the ones that wait, which they then no longer do.
private function dialogue_answer(step: function(truth)) gives truth
  dialogue_check_company()
  if not in_dialogue or last_of(dialogue_places).step != step: return false
  dialogue_take_up(dialogue_take_last())
  return true

private function dialogue_divert(step: function())
  now dialogue_diversion = step

private function dialogue_follow_diverts()
  while dialogue_diversion != nothing
    let step = dialogue_diversion
    now dialogue_diversion = nothing
    step()

private function dialogue_come_back(depth: number)
  dialogue_follow_diverts()
  while count(dialogue_places) > depth and not last_of(dialogue_places).has_choices and not story_ended
    dialogue_go_on(dialogue_take_last(), false)

private function dialogue_take_last() gives dialogue_place
  let latest = last_of(dialogue_places)
  now dialogue_places = without_item(dialogue_places, count(dialogue_places))
  return latest

private function dialogue_take_up(it: dialogue_place)
  now speaker = it.speaker
  now dialogue_insists = it.is_insistent
  now dialogue_cover = 0

private function dialogue_go_on(it: dialogue_place, is_cancelled: truth)
  dialogue_take_up(it)
  # In a save from another edition of the story, the place may be gone.
  if it.step != nothing: it.step(is_cancelled)
  dialogue_follow_diverts()

# The first of the places that wait for this one to come back.
private function dialogue_start_of(position: number) gives number
  while position > 1 and not dialogue_places[position - 1].has_choices: now position -= 1
  return position

private function dialogue_cancel_from(position: number)
  let ended = slice(dialogue_places, position, count(dialogue_places))
  let caller = dialogue_caller(position - 1, speaker, dialogue_insists, max(0, dialogue_cover - count(ended)))
  now dialogue_places = slice(dialogue_places, 1, position - 1)
  for it in reversed(ended): dialogue_go_on(it, true)
  dialogue_close(caller)

private function dialogue_interrupt()
  now dialogue_was_interrupted = true

private function dialogue_decline()
  if dialogue_insists: refuse message dialogue_insisted
  say message dialogue_declined
  if in_dialogue: dialogue_cancel_from(dialogue_start_of(count(dialogue_places)))

private function dialogue_is_parted(it: dialogue_place) gives truth
  if it.company = nothing: return it.place != room_of(player)
  return it.company = player or not (player perceives it.company or player hears it.company)

private function dialogue_check_company()
  while in_dialogue and dialogue_is_parted(last_of(dialogue_places))
    dialogue_cancel_from(dialogue_start_of(count(dialogue_places)))

# The engine calls this last for each line, unless another question is waiting. It puts the choices as they now stand.
private function resume_dialogue()
  if dialogue_is_at_rest and speaker = nothing: return
  let was_interrupted = dialogue_was_interrupted
  now dialogue_has_asked = false
  dialogue_check_company()
  while in_dialogue and not dialogue_has_asked and not story_ended
    dialogue_go_on(dialogue_take_last(), false)
    if not dialogue_has_asked: dialogue_check_company()
  if not in_dialogue
    now speaker = nothing
    now dialogue_insists = false
  else if was_interrupted and dialogue_was_interrupted and speaker is person and speaker != player
    note message dialogue_waiting(speaker: speaker)
  now dialogue_has_asked = false
  now dialogue_cover = 0
  now dialogue_was_interrupted = false
  now dialogue_was_begun = false
  now dialogue_is_at_rest = not in_dialogue

private function dialogue_raise(name: text, who, opening: function(thing))
  if no it in dialogue_wishes where it.name = name and it.speaker = who
    now dialogue_wishes += dialogue_wish(name, who, opening)

private function dialogue_is_at_hand(who) gives truth
  return who = nothing or who = here or player perceives who

every turn named dialogues
  if in_dialogue: dialogue_check_company()
  if count(dialogue_wishes) = 0 or in_dialogue: return
  if doing talk_to or ask or tell or say or show or give or ask_for or goodbye: return
  let wish = first it in dialogue_wishes where dialogue_is_at_hand(it.speaker)
  if wish = nothing: return
  now dialogue_wishes -= wish
  let caller = dialogue_open(wish.name)
  if wish.opening != nothing: wish.opening(wish.speaker)
  dialogue_close(caller)

before named in_dialogue talk_to when in_dialogue and listener = speaker
  now dialogue_was_interrupted = false
  refuse message dialogue_waiting(speaker: speaker)

# A GOODBYE that names nobody is for the speaker, whoever else is there.
replace goodbye.only_one
  default listener = speaker if in_dialogue and actor = player else only_listener()

instead named to_no_person goodbye when in_dialogue and listener = speaker and (speaker is not person or speaker = player)
  dialogue_decline()

after named in_dialogue goodbye when listener in dialogue_places.speaker
  dialogue_cancel_from(position_of(dialogue_places.speaker, listener))
