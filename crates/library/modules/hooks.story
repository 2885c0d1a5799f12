# What the engine asks of a story. As they stand these change nothing, and are not called. A story has its say with a
# rule such as `on things_seen when actor in study: now things += garden`.

state story_person: "second", "first", "third"
state story_tense: "present", "past"

# What `actor` perceives. A room or thing that is added brings along what shows in it.
function light_here(is_lit: truth) gives truth = is_lit
function things_seen(things: list of thing) gives list of thing = things
function things_heard(things: list of thing) gives list of thing = things
function things_felt(things: list of thing) gives list of thing = things

# What things are called, and how they are listed.
function printed_name(item, name: text) gives text = name
function typed_names(item, names: list of text) gives list of text = names
function group_name(item) gives text = ""
function arrange_list(holder, things: list of thing) gives list of thing = things

# The course of a line.
function read_line(typed: text) gives text = typed
function act_on_several(deed: action, things: list of thing) gives list of thing = things
function takes_time() gives truth = true

function reject_line(typed: text, reason: text, reply: text)
  say reply

function before_prompt()
  return

function action_ended(deed: action, is_done: truth)
  return
