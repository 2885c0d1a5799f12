# What someone can do with nothing but themselves.

action jump
  report named reply message jump_done

action sing
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message sing_done

action dance
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message dance_done

action shout
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message shout_done

action think
  slot item: known, optional
  slot words: text, optional       # what is thought about, if it is no known thing
  report named reply message think_done

action pray
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message pray_done

action wave_hands
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message wave_hands_done

action apologize
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message apologize_done

action sleep
  check named is_tired story_replies else message sleep_unfit

action wake_up
  check named is_asleep story_replies else message wake_up_unfit

action swim
  slot item: optional
  check named has_water story_replies else message swim_unfit

action jump_over
  slot item
  prefer item is not portable
  check named is_useful story_replies else message jump_over_unfit

action yes
  report named reply message nobody_asked

action no
  report named reply message nobody_asked

action emote
  slot item: distant, optional
  prefer item is person and item != actor
  report named reply message emote_done

action crouch
  slot item: distant, optional
  report named reply message crouch_done

action lean
  slot item
  prefer item is not portable
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  check named is_firm item is not portable or item is supporter else message lean_unfit
  report named reply message lean_done
