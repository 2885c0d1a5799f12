# What someone can do with nothing but themselves.

action jump
  report named reply message jump_done

action sing
  report named reply message sing_done

action dance
  report named reply message dance_done

action shout
  report named reply message shout_done

action think
  report named reply message think_done

action pray
  report named reply message pray_done

action wave_hands
  report named reply message wave_hands_done

action apologize
  report named reply message apologize_done

action sleep
  check named is_tired false else message sleep_unfit

action wake_up
  check named is_asleep false else message wake_up_unfit

action swim
  slot item: optional
  check named has_water false else message swim_unfit

action jump_over
  slot item
  prefer item is not portable
  check named is_useful false else message jump_over_unfit

action yes
  report named reply message nobody_asked

action no
  report named reply message nobody_asked
