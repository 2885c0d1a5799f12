# How do I have several endings, and let the story go on after one?
#
# `win` and `lose` end the story, and the message `story_won` words the banner. A rule on `announce_ending` can take an
# ending back with `resume_story`. So can a `meta` action, since the player can still type those after the end.

story "A Cat May Look"
  "There is cream on the table, a fire in the grate, and a long drop from the sill."

var lives = 3

message story_won "{if cream in kitchen}You are warm{else}You are warm and full{end}"

on announce_ending when not story_won and lives > 1
  now lives -= 1
  resume_story()
  "You stroll back in, with {words lives} {if lives = 1}life{else}lives{end} left."
  return

action epilogue
  grammar "epilogue"
  meta
  check story_won else "The story is not over yet."
  do
    resume_story()
    move player to morning
    describe_room()

room kitchen
  thing cream is edible
    article "some"
  thing grate is scenery
    also "fire"
  instead jump: lose "It is further than it looked."
  instead sleep: win "You curl up by the fire. (Type EPILOGUE to go on.)"

room morning "The Next Morning"
  "Someone is asking about {if cream in kitchen}the hairs on everything{else}the cream{end}. You know nothing about it."
