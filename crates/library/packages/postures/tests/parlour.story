story "Parlour"
use postures

room parlour
  north to hall
  thing sofa is supporter, enterable, fixed
    capacity = 1
  thing stool is supporter, enterable
    stances = [sitting, standing]
  thing hammock is container, enterable, fixed
    stances = [lying]
    thing uncle is person, he
  thing dog is person, obedient
  instead sing
    move player to hall
    describe_room()

room hall
  thing bench is supporter, enterable, fixed
