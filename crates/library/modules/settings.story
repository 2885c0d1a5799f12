# Commands that show and change how the parser converses.

action settings
  meta
  do named effect
    request_settings()

action learning_on
  meta
  do named effect
    request_setting("learning", "on")

action learning_off
  meta
  do named effect
    request_setting("learning", "off")

action repairs_on
  meta
  do named effect
    request_setting("repairs", "on")

action repairs_off
  meta
  do named effect
    request_setting("repairs", "off")

action guesses_on
  meta
  do named effect
    request_setting("guesses", "on")

action guesses_off
  meta
  do named effect
    request_setting("guesses", "off")

action interruption_on
  meta
  do named effect
    request_setting("interruption", "on")

action interruption_off
  meta
  do named effect
    request_setting("interruption", "off")

action prompts_numbered
  meta
  do named effect
    request_setting("prompts", "numbered")

action prompts_sentence
  meta
  do named effect
    request_setting("prompts", "sentence")

action grouping
  slot limit: number
  meta
  do named effect
    request_setting("grouping", "{limit}")
