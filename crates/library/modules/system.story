# Commands about the game, not within it. None takes a turn.

action help
  meta
  report named reply message help_text

# A story gives hints by declaring goals.
action hint
  meta
  repeatable
  report named reply
    if not offer_hint(): message hint_none

action verbose
  meta
  do named effect
    now room_descriptions = "verbose"
  report named reply message verbose_always

action brief
  meta
  do named effect
    now room_descriptions = "brief"
  report named reply message brief_done

action superbrief
  meta
  do named effect
    now room_descriptions = "superbrief"
  report named reply message superbrief_done

action about
  meta
  report named reply
    show_banner()

action score
  meta
  report named reply
    show_score()

action undo
  meta
  repeatable
  urgent
  do named effect
    request_undo()

action save
  slot name: text, optional
  meta
  urgent
  do named effect
    request_save(name)

action restore
  slot name: text, optional
  meta
  urgent
  do named effect
    request_restore(name)

action saves
  meta
  do named effect
    request_saves()

action transcript_on
  meta
  do named effect
    request_transcript(true)

action transcript_off
  meta
  do named effect
    request_transcript(false)

question confirm_quit: yes_no message quit_confirm
  source system
  priority 100
  on yes
    request_quit()
  on no
    message carry_on

action quit
  meta
  risky
  urgent
  do named effect
    if story_ended
      request_quit()
    else
      ask confirm_quit

question confirm_restart: yes_no message restart_confirm
  source system
  priority 100
  on yes
    request_restart()
  on no
    message carry_on

action restart
  meta
  risky
  urgent
  do named effect
    if story_ended
      request_restart()
    else
      ask confirm_restart
