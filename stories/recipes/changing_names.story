# How do I change what something is called as the player learns about it?
#
# A rule on `printed_name` gives the name to show, and one on `typed_names` keeps the true name from being guessed. A rule
# on a trait can add a word to the name of anything. For a change that is made once and for all, there is `rename`.

story "The Herbalist"
  "You have picked something, and hope that it is supper."

trait identified, washed

on printed_name when item is washed: now name = "clean {name}"

room cottage
  thing basin is fixed
  thing hester "Hester" is person, she
    on printed_name when this is not identified: return "old woman"
    on typed_names when this is not identified: return ["old woman"]
    instead talk_to
      now this is identified
      | "Hester," she says. "Show me what you've got."
    topic find about fungus
      rename fungus to "chanterelle", "mushroom"
      | "That's a chanterelle. Wash it first."
  player
    thing fungus "yellow mushroom" is edible
      instead rub or wet
        now this is washed
        "You rinse it in the basin."
      instead eat when this is washed and find is discussed: win "It tastes of apricots."
      instead eat: "Not until it is named and washed."
