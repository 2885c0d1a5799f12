# How do I make a camera whose photographs remember what they show?
#
# Each shot is made with `create`. It keeps its subject as a thing, for rules to test, and its caption as text. `worded`
# fixes that text as it reads now, so the picture stays the same when the world moves on. `rename` lets the player tell
# one photograph from another.

story "Proof"
  "Nobody at the club believes that the heron stands on the sundial."

kind snapshot is thing
  var subject: thing
  var is_proof = false

var film = 3

room lawn
  thing sundial is supporter, fixed
    "It is green with age."
  thing heron is person
    "It is standing {if heron in sundial}on the sundial{else}in the wet grass{end}."
  thing colonel is person, he
    "He is facing the other way."
    instead show any snapshot, this
      if not item.is_proof: refuse "\"Proves nothing.\""
      win "\"Well, I'm dashed,\" he says."
  every turn: move heron to (lawn if heron in sundial else sundial)
  player
    thing camera

instead photograph when item != nothing
  if item = player: refuse "You never come out well."
  if camera not in player: refuse "You need the camera."
  if film = 0: refuse "The film is used up."
  now film -= 1
  let shot = create snapshot
  now shot.subject = item
  now shot.is_proof = item = heron and heron in sundial
  now shot.description = worded("It shows {the item}. {item.description}")
  rename shot to "{item} photograph", "{item} photo", "photograph of {item}"
  move shot to player
  refer_to(shot)
  "The camera whirs, and puts out {a shot}."
