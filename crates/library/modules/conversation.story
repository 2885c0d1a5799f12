# Talking to people, and showing and giving them things.

property greeting = ""      # what TALK TO and HELLO bring

function only_listener() gives thing
  if actor != player: return player
  return only(each other in in_view(actor) where other is person and other != actor)

# Among several people, a conversation goes on with the one whom the player last named.
private function current_listener() gives thing
  let sole = only_listener()
  if sole != nothing: return sole
  let people = each other in in_view(actor) where other is person and other != actor
  return latest_of(people) if count(people) > 1 else nothing

function suggestions_of(listener) gives list of thing
  return each subject in topics_of(listener) where subject is suggested and subject is not discussed

function suggest_topics(listener)
  let subjects = suggestions_of(listener)
  if count(subjects) > 0: note message topics_suggested(listener: listener, subjects: subjects)

# Runs the topic that a subject raises, or else says that there is none.
function raise_subject(listener, subject, otherwise: text)
  now listener is detained
  if topic_for(listener, subject) = nothing: refuse otherwise
  let known = suggestions_of(listener)
  discuss(listener, subject)
  if count(suggestions_of(listener) - known) > 0: suggest_topics(listener)

action talk_to
  slot listener: distant
  expect listener is person and listener != actor
  default named only_one listener = only_listener()
  offer named listed actor = player
  check named not_self listener != actor else message talk_self
  check named is_person listener is person else message talk_unfit
  do named detain
    now listener is detained
  report named reply
    let words = worded(listener.greeting)
    say words if words != "" else message talk_to_done
    suggest_topics(listener)

action ask
  slot listener: distant
  slot subject: topic
  expect listener is person and listener != actor
  default named only_one listener = current_listener()
  offer named listed actor = player
  check named not_self listener != actor else message talk_self
  check named is_person listener is person or count(topics_of(listener)) > 0 else message talk_unfit
  do named effect
    raise_subject(listener, subject, "" if topic_for(listener, subject) != nothing else message ask_unknown)

action tell
  slot listener: distant
  slot subject: topic
  expect listener is person and listener != actor
  default named only_one listener = current_listener()
  check named not_self listener != actor else message talk_self
  check named is_person listener is person or count(topics_of(listener)) > 0 else message talk_unfit
  do named effect
    raise_subject(listener, subject, "" if topic_for(listener, subject) != nothing else message tell_unknown)

action say
  slot subject: topic
  slot listener: distant, optional
  expect listener is person and listener != actor
  default named only_one listener = only_listener()
  do named effect
    if listener != nothing and topic_for(listener, subject) != nothing: redirect tell listener, subject
  report named reply message say_done

action show
  slot item: distant
  slot listener: distant
  expect listener is person and listener != actor
  expect item != listener
  expect item is not person
  prefer item within actor
  default named only_one listener = only_listener()
  offer named listed actor = player and item within actor and topic_for(listener, item) != nothing
  check named not_self listener != actor else message talk_self
  check named is_person listener is person else message talk_unfit
  check named in_sight actor sees listener else message out_of_view(item: listener)
  do named effect
    if listener = player: redirect give item, listener
    raise_subject(listener, item, "" if topic_for(listener, item) != nothing else message show_unknown)

before named to_oneself show when listener = actor
  redirect examine item

action give
  slot item
  slot recipient
  expect item is portable
  expect item not within recipient
  expect recipient is person
  prefer recipient != actor
  prefer item within actor
  prefer item is not worn
  default named only_one recipient = only_listener()
  offer named listed item in actor and item is not worn and recipient != actor
    and (recipient = player or (actor = player and (recipient is receptive or recipient is obedient)))
  need named in_hand
    take_in_hand(item)
  check named not_self recipient != actor else message give_self
  check named not_itself item != recipient else message cannot_do
  check named is_person recipient is person else message give_unfit
  check named is_wanted recipient is receptive or recipient is obedient or recipient = player
    else message give_unwanted
  check named free_hand recipient is not at_capacity else message hands_full(actor: recipient)
  do named effect
    move item to recipient
  report named reply message give_done

# PASS ME THE TOWEL, said to nobody.
before named to_oneself give when recipient = actor and item not in actor
  redirect take item

extend carry_to
  do named to_someone
    redirect give item, place

action ask_for
  slot listener: distant
  slot item: distant
  expect listener is person and listener != actor
  prefer item within listener
  default named only_one listener = only_listener()
  check named not_self listener != actor else message talk_self
  check named is_person listener is person else message talk_unfit
  check named has_it item within listener or topic_for(listener, item) != nothing else message ask_for_absent
  check named is_willing listener is obedient or item not within listener or story_replies else message ask_for_refused
  do named effect
    if item not within listener: redirect ask listener, item
    if listener is obedient: redirect give item, actor by listener

# ASK BOB FOR THE TIME, where that is no thing in view.
action ask_for_topic
  slot listener: distant
  slot subject: topic, strict
  expect listener is person and listener != actor
  default named only_one listener = only_listener()
  do named effect
    redirect ask listener, subject

action goodbye
  slot listener: distant, optional
  expect listener is person and listener != actor
  default named only_one listener = only_listener()
  check named is_person listener is person and listener != actor else message nobody_here
  report named reply message goodbye_done

action topics
  meta
  report named reply
    let listeners = each other in in_view(player) where other is person and other != player
    if count(listeners) = 0: refuse message nobody_here
    if no listener in listeners where count(suggestions_of(listener)) > 0: message topics_none
    for listener in listeners
      suggest_topics(listener)

action kiss
  slot item
  risky
  expect item is person and item != actor
  check named is_person item is person and item != actor else message cannot_do
  check named is_willing story_replies else message would_object(person: item)

action wake
  slot item
  expect item is person
  check named is_asleep story_replies else message wake_unfit

# Words addressed to someone, as in BOB, HELLO, look like orders but are the player's own.
instead named addressed talk_to player by any when under_orders and actor != player
  redirect talk_to actor by player

instead named addressed goodbye player by any when under_orders and actor != player
  redirect goodbye actor by player

instead named addressed tell player by any when under_orders and actor != player
  redirect ask actor, subject by player

# TELL ME ABOUT THE COMET is meant for whoever is there.
instead named unaddressed tell player when actor = player and only_listener() != nothing
  redirect ask only_listener(), subject

instead named to_nobody tell player when actor = player and subject != nothing and actor sees subject
  redirect examine subject

extend use
  do named as_gift
    if target is person and target != actor: redirect give item, target
