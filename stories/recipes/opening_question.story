# How do I ask the player something before the story begins?
#
# An `on start` rule asks the question. Rules on `show_banner` and `describe_room` hold back the title and the first room
# until there is an answer, which then calls both. The question is `insistent`, so no command can get past it.

story "The Understudy"

var stage_name = ""

on start: ask billing
on show_banner when stage_name = "": return
on describe_room when stage_name = "": return

question billing: free_text "What name shall we put on the poster?"
  insistent
  on answer
    now stage_name = title_case(answer)
    show_banner()
    describe_room()

room wings
  "Someone is calling for {stage_name}."
