# The first release made the files in this folder from this story, which has no IFID. They are never rewritten.
story "The Cellar"
  max_score 3

room hall
  "{steps}Dust hangs in the air.{or}The dust has settled.{end}"
  down to cellar
  thing lamp
  thing red_ball
  thing blue_ball
  thing die
    instead examine: "It shows {random(1, 1000000)}."

room cellar
  thing coin
  instead jump: lose "You hit your head."

after take lamp: award 1
after take coin: award 2
