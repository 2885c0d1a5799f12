# How do I make dice that the player can roll?
#
# A die is a kind of thing that remembers its face, which `aside_for` shows in lists. A rule on `act_on_several` takes
# over ROLL DICE, to give one reply with a total. Chance comes from the game's seed, so a test always sees the same
# throws.

story "Three of a Kind"

kind die is thing
  plural "dice"
  var face = 1
  var sides = 6
  on aside_for: return "(showing {words face})"

action roll
  grammar override "roll|cast|throw|toss|shake <item>"
  expect item is die
  check item is die else "{The item} would not roll."
  do: throw_dice([item])

on act_on_several when deed is roll and all item in things where item is die
  throw_dice(things)
  pass_turn()
  return []

function throw_dice(thrown: list of die)
  for item in thrown
    move item to baize
    now item.face = random(1, item.sides)
  "You throw {thrown.face}, and the table shows {sum((every die).face)} in all."
  if count(distinct((every die).face)) = 1: win "Three of a kind!"

room den
  "Roll any of the dice until all three match."
  thing baize "baize table" is supporter, fixed
    thing red_die is die
    thing white_die is die
      face = 4
    thing bone_die is die
      face = 2
      sides = 4
