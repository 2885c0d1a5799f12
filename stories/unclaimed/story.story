# The frame of the story: the player, the ledger, and what is present everywhere.

story "Unclaimed"
  | {picture("media/station.svg", "A country station by moonlight. Its clock says ten to twelve.")}
  |
  | Sallow Junction closes tonight at midnight, for good. The Region has sent a man to see it done.
  |
  | He has been through the coal, the cutlery and the goldfish, and found them correct. Then he came to your ledger.
  | "Entries still open," he said. "Whatever is not signed for goes to the Central Depot." You have seen the Central
  | Depot. It has a chute.
  |
  | That was at ten to twelve. It has been ten to twelve for some time now.
  headline "The last night of a lost property office. Type HELP for instructions, or HINT when stuck"
  genre "Slice of life"
  blurb "The station closes at midnight, the clock has stopped at ten to, and the lost property ledger will not
    balance."
  start office
  ifid "BEAA1C16-3AA6-4C1D-87DB-C6D9677E83B5"
  max_score 100

trait outdoors, shiny
relation signed_for

condition glove_returned = larch signed_for lost_glove
condition cornet_returned = bellamy signed_for cornet
condition pigeon_returned = garth signed_for pigeon
condition claimed = quill signed_for player

thing ledger
  also "entries", "entry", "book"
  "Green cloth, and the weight of a goose. Forty thousand umbrellas have passed through it, and
  {if glove_returned and cornet_returned and pigeon_returned}the last page is ruled off{else}the last page is nearly
  done{end}:{line}
  *One glove, grey, lady's.* {if glove_returned}Signed, {styled("signature blue", "E. Larch")}.{else}Open. Miss Larch, Waiting Room.{end}{line}
  *One cornet, in case.* {if cornet_returned}Signed, {styled("signature blue", "J. Bellamy")}.{else}Open. Mr Bellamy, Signal Box, who denies
  it.{end}{line}
  *One pigeon, live.* {if pigeon_returned}Signed, {styled("signature blue", "Garth")}.{else}Open. Owner unknown. Escaped to Goods Shed.{end}

  {if claimed}At the very front, pinned to its stub, is entry No. 1. Signed.{else}At the very front is a stub, where
  entry No. 1 was torn out before your time.{end}"
  instead open or search or consult: redirect examine this
  before drop or throw or put_in or put_on
    refuse "It stays under your arm until it balances."
  thing stub
    also "torn stub"
    "It was torn against a straight edge, by somebody tidy. A cake knife would have done it."

on start: move ledger to player

function time_shown() gives text = "11.50 pm" if spoon is not moved else ("Nearly twelve" if during last_minutes else "Midnight")

replace function status_line() gives list of text = [room_heading(), time_shown(), "Score: {score} of {max_score}"]

thing sky "night sky" is scenery
  also "stars", "moon", "frost"
  found_in outdoors
  "Clear and very cold. The moon has been behind the same chimney since ten to twelve."
  on reach: refuse "That is outside the Company's jurisdiction."

thing rails is scenery, plural
  also "track", "tracks", "line", "rail", "sleepers", "main line", "branch line"
  found_in platform_one, platform_two, ramp, footbridge, yard, siding, tunnel, viaduct, halt
  "They have been sold to a man in Sheffield, and will be razor blades by Easter."

thing platform_view "platform" is scenery
  found_in hall, tearoom, waiting_room, signal_box, yard
  "Flagstones, and a white edge that Wren repainted on Monday out of spite."

# Nothing may be mislaid where it could never be found again.
before drop or throw by any when not has_light(actor)
  refuse "Put a thing down in this dark and it would be lost, and you have your professional pride."

instead sing: "You give them a verse of something. The acoustics were designed for announcements, and nobody could say
  what."
instead sleep: "There will be any amount of time for that tomorrow."
instead think: redirect examine ledger

action tell_time
  grammar "time", "what time is it"
  glance
  report "{if spoon is not moved}Ten to twelve{else if during last_minutes}Getting on{else}Tomorrow{end}."

action xyzzy
  grammar "xyzzy"
  offer false
  report "It was handed in some years ago, and has not worked since."
