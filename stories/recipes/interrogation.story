# How do I write an interrogation that branches?
#
# The questions sit in a `repeat`, so the player comes back to those that are left. A choice with a name can be tested
# with `taken`, which is how one answer opens another question. `talk` runs the shared passage and comes back, and
# `divert` leaves for good. The player can go and look at the evidence between two questions.

story "The Lock-Keeper's Boots"
  "The barge was cut adrift at midnight, and Tench says that he slept through it."

var temper = 0

room cottage "Lock Cottage"
  "It is very bare, but for a pair of boots."
  thing boots is scenery, plural
    "They are wet to the knee, and there is duckweed in the laces."
    var is_noticed = false
    after examine: now is_noticed = true
  thing tench "Tench" is person, he
    instead talk_to: talk questioning

    dialogue questioning
      | {first}"Ask, then," says Tench.{else}"You again."{end}
      repeat
        choice alibi "Where were you at midnight?"
          | "In bed. Never stirred till six."
          choice "Can anyone say so?": | "The cat."
          choice "You sleep soundly, for a lock-keeper.": talk bristling
          "You write it down."
        choice grudge "You knew the bargeman?"
          | "I knew his boat. It took the paint off my gates twice a week."
        choice "Then why are your boots wet?" when taken(alibi) and boots.is_noticed
          "He looks at the boots as if they had informed on him."
          choice "You hated that boat." when taken(grudge): divert confession
          choice "You are a liar, Tench."
            talk bristling
            if temper < 2: divert confession
            lose "He shows you the door, and by morning the boots are dry."
        sticky choice "That is all for now.": break

    dialogue bristling
      now temper += 1
      "{steps}His jaw sets.{or}He stands up, and there is a good deal of him.{end}"

    dialogue confession
      insistent
      | "I only meant it to drift as far as the reeds."
      choice "I shall have to take you in.": "He fetches his coat."
      choice "Help me tow it back, and we'll say no more.": "He fetches a rope."
      win "The boots squelch all the way."
