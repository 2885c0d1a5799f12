# The closed branch to Fell End, and the trolley that is the only way along it.

trait on_branch

room siding is outdoors, on_branch
  "One rusty road ends at a buffer stop. Eastward it runs through a set of points, past a signal, and into the hill. The
  yard is west."
  east to tunnel
  remark "Wren follows, sees the trolley, and stops breathing."
  thing buffers "buffer stop" is scenery
    also "buffers"
    "It has been expecting the worst since 1887."
  thing points is scenery, plural
    also "road"
    "They lie for the {if black_lever.position = "pulled"}branch{else}main line{end}, and are worked from the signal
    box."
    instead push or pull or turn or switch: "They are worked from the signal box."
  thing signal is scenery
    "It shows {if road_set}green{else}red{end}."
  thing hill is scenery
    also "tunnel"
    "The tunnel goes into it like a mousehole."
  thing trolley "pump trolley" is vehicle, supporter, fixed
    also "handcar", "handle", "handles"
    "The platelayers' trolley: four wheels, a deck, and a seesaw handle with a grip at each end. It takes two. Get on,
    and go east or west."
    instead push or pull or pump
      if player not in this: refuse "You will have to get on first."
      if here = siding: redirect go east
      if here = halt: redirect go west
      "East for Fell End, or west for home?"

action pump
  grammar override "pump|work|ride|drive <item>"
  prefer item = trolley
  report "{The item} {does} not work like that."

condition along_branch(way: direction) = here is on_branch and room_toward(here, way) is on_branch

before go by any when along_branch(way)
  if actor != player: refuse | "Not on my own," says Wren.
  if player not in trolley: refuse "It is three miles of tunnel and viaduct, with no footway. You need the trolley."
  if not road_set: refuse "The signal is at red. You would sooner walk into church with no clothes on."
  if wren not within here or wren is not obedient
    refuse "You push your end of the handle down, and there it stays. It takes two."
  if no l in every hand_lamp where l is lit and l within here
    refuse "Not into the tunnel without a lighted lamp."
  for l in every hand_lamp where l is lit and l not within trolley and l not within wren
    move l to player
  move wren to trolley
  "{cycle}Wren takes the other end. Down, up; down, up; and the sleepers begin to tick by.{or}You bow to Wren, and Wren
  bows to you, and the trolley rolls on.{or}The wheels take up their one remark.{end}"

before go by any when actor in trolley and not along_branch(way) and passable(here, way)
  first exit trolley

room tunnel "Sallow Tunnel" is dark, proper, on_branch
  "The lamp makes a small brick room that travels with you. Icicles hang from an air shaft. Sallow is west, Fell End
  east."
  east to viaduct
  sound "A drip, and a long way off, the same drip."
  thing icicles is scenery, plural
    "They never had time to grow between trains. Now they are making up for it."
  thing shaft "air shaft" is scenery
    also "brick", "bricks", "tunnel"
    "At the top, as at the wrong end of a telescope, there is one star."

room viaduct is outdoors, on_branch
  "Eleven arches, and a parapet that comes up to your shin. The whole valley lies below in the frost, with a river
  dropped across it. The tunnel is west, Fell End east."
  east to halt
  thing arches is scenery, plural
    also "parapet", "viaduct", "tunnel"
    "It would cost too much to knock down, so it is to be kept as a thing of beauty."
  thing valley is scenery
    also "river", "farms"
    "You count nine farms. {if heard_of_hamper}It might have been any of them, and you find that you do not need to know
    which{else}You have never been this way before, that you know of{end}."
  instead jump: "The young woman on the poster had the advantage of being a drawing."

room halt "Fell End" is outdoors, proper, on_branch
  "A platform one carriage long, with a sheep on it. The rails go no farther. North, up a cinder path, a light shows in
  a pigeon loft."
  north to loft
  thing sheep is scenery
    "She has the look of someone who was told there would be a connection."
    instead talk_to or ask: "You explain about the buses."
  thing halt_path "cinder path" is scenery
    also "platform", "light", "loft", "pigeon loft"
    "Somebody has swept the platform, and the path all the way up to the loft."

room loft "Garth's Loft" is proper
  "It is half a railway carriage, lined with nest boxes and murmuring like a congregation. A stove glows in what used to
  be First Class. The halt is south."
  thing boxes "nest boxes" is scenery, plural
    also "pigeons", "birds", "box"
    "Twenty-nine sleeping pigeons, and {if pigeon_returned}one telling them about it{else}a gap{end}."
  thing stove is scenery
    "It is burning the Fell End ticket office, a plank at a time."
  thing old_carriage "carriage" is scenery
    also "luggage rack"
    "Number 4417, of the branch train. The luggage rack is still up{if heard_of_hamper}. It is about two feet
    deep{end}."
