# What every story needs: the banner, the ending, reach, and the words for a thing's state.

trait light_source            # is `lit` while switched on; without a switch, it can be lit and put out
trait exact                   # answers only to the story's own words for it, and never to a loose reading
trait sealed                  # is closed, and only the story's code can open it
trait receptive               # takes whatever is given
trait detained                # has been spoken to or followed in this turn, and so does not walk on

property appearance = ""      # a paragraph of its own in the room, until the thing is moved
property capacity = 0         # how many things it can hold; 0 is no limit

var announced_score = 0
var was_in_darkness = false

adjective shown_locked(item) = item is locked
adjective shown_open(item) = item is openable and item is open
adjective closed(item) = item is locked or (item is openable and item is not open)
adjective unlocked(item) = item is lockable and item is not locked
adjective switched_on(item) = item is switchable and item is on
adjective switched_off(item) = item is switchable and item is not on
adjective shown_lit(item) = item is lit
# Nobody calls a spoon unlit, unless there is something lit to tell it from.
adjective unlit(item) = item is not lit and item is not person and item is not room
  and (item is light_source or item is switchable or any other in every lit where player sees other)

condition portable(item) = item is not fixed and item is not scenery and item is not person and item is not part
  and item is not door and item is not widespread and item is not vehicle and item is not room

condition at_capacity(holder) = holder.capacity > 0
  and count(each item in holder where item is not part and item is not worn) >= holder.capacity

# Whether what is in it or on it can be seen.
condition shows_contents(holder) = holder is not container or holder is transparent or holder is not closed

# The person who has it, at any depth.
function bearer_of(item) gives thing
  let outer = holder_of(item)
  while outer != nothing and outer is not person
    now outer = holder_of(outer)
  return outer

# The engine calls this for each thing that an action must touch.
function reach(item)
  if item not within here and item != here and item not within actor
    if actor feels item: return
    refuse message out_of_reach(item: item)
  let barrier = barrier_between(actor, item)
  while barrier != nothing
    if actor feels item: return
    if barrier is not openable or barrier is sealed: refuse message in_the_way(barrier: barrier)
    first open barrier
    if barrier is closed: refuse
    now barrier = barrier_between(actor, item)

# For `need` blocks: gets a thing into the actor's hands.
function take_in_hand(item)
  if item is part: refuse message part_of(item: item, whole: holder_of(item))
  if item not in actor: first take item
  if item in actor and item is worn: first take_off item
  # An `instead` rule may have had its say and left things as they were.
  if item not in actor or item is worn: refuse

# "taking off the hat", whoever does it.
function as_doing(deed: action) gives text = message action_under_way(command: "{done_by(deed, player)}")

function decline_order()
  if actor is person
    message order_declined
  else
    message order_unheard

# What stands before the line that the player types.
function prompt() gives text = ">"

function show_banner()
  heading story_title()
  if story_headline() != "" or story_author() != ""
    line message byline(headline: story_headline(), author: story_author())

# The engine calls this last in each turn.
function notice_changes()
  if has_light(player) = was_in_darkness and not story_ended
    if was_in_darkness
      describe_room()
    else
      now was_in_darkness = true
      message darkness_falls
  if score != announced_score
    if not story_ended
      note message score_changed(rose: score > announced_score,
        points: max(score - announced_score, announced_score - score))
    now announced_score = score

function show_score()
  if max_score > 0
    message score_out_of(score: score, most: max_score, turns: turn_count)
  else if score != 0
    message score_so_far(score: score, turns: turn_count)
  else
    message turns_so_far(turns: turn_count)

function announce_ending()
  if story_won
    heading message story_won
  else
    heading message story_lost
  if max_score > 0 or score != 0: show_score()
  message after_ending

action wait
  waits
  offer named listed actor = player
  report named reply message wait_done

action wait_for
  slot item: known, optional
  slot length: number, optional
  slot words: text, optional
  slot hours: number, optional
  slot seconds: number, optional
  waits_long
  do named effect
    # A turn counts as a minute.
    let turns = max(min(length, 100000), 0) + 60 * max(min(hours, 1000), 0) + seconds / 60
    if turns > 1 and actor = player: request_repeat(turns - 1)
    if turns > 1 and actor != player: note message wait_once
    redirect wait

# Other modules add the uses that they know of. What none of them claims is left to the report.
action use
  slot item
  slot target: optional
  prefer item within actor
  report named reply
    if story_replies: return
    if target != nothing: refuse message use_how
    request_verb(item)
