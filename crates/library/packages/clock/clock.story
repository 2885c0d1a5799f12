# The time of day.

unit duration "0 minutes", "1 minute"
  "0 hours", "1 hour" = 60

unit time
  clock "am", "pm", "noon", "midnight" by duration

values day_part: dawn, morning, afternoon, evening, night

var time_of_day = 9:00 am
var day_number = 1
var turn_length = 1 minute

# When each part of the day begins.
var day_parts = [dawn: 5:00 am, morning: 6:00 am, afternoon: 12:00 pm, evening: 6:00 pm, night: 9:00 pm]

private var spare: duration           # what has passed of the present minute
private var wait_left: duration
private var wait_stride: duration     # how much of a long wait passes in each turn

# How long until the clock next shows that time: a whole day if it does now.
function time_until(moment: time) gives duration
  let gap = (moment - 12:00 am) - (time_of_day - 12:00 am)
  return gap if gap > 0 else gap + 24 hours

# From the first time up to the second, through midnight if need be.
condition time_between(early: time, late: time) = time_until(late) <= time_until(early) and early != late

# From 0 to 23, and from 0 to 59.
function hour_of(moment: time) gives number = floor(minutes_into_day(moment) / 60)
function minute_of(moment: time) gives number = floor(minutes_into_day(moment)) mod 60

private function minutes_into_day(moment: time) gives decimal
  let span = moment - 12:00 am
  return (span if span >= 0 else span + 24 hours) / 1 minute

# "Ten past nine". A message is given the hour that has struck and the next, each from 1 to 12.
function time_in_words(moment: time) gives text
  let hour = (hour_of(moment) + 11) mod 12 + 1
  return message clock_in_words(hour: hour, next: hour mod 12 + 1, past: minute_of(moment), left: 60 - minute_of(moment))

function part_of_day() gives day_part
  return first part in day_parts order by time_until(day_parts[part]) descending

condition is_daytime() = part_of_day in [morning, afternoon]

# Called as each minute begins, however fast time passes. Rules on it make things happen at a time.
function clock_tick()
  return

# How long this turn took. Rules on it, with `doing`, make some actions slow.
function time_taken() gives duration = turn_length

function pass_time(span: duration)
  now spare += span
  while spare >= 1 minute and not story_ended
    now spare -= 1 minute
    now time_of_day += 1 minute
    if time_of_day = 12:00 am: now day_number += 1
    clock_tick()

# Ends a long WAIT at the present minute.
function stop_waiting()
  if wait_left <= 0: return
  now wait_left = 0 minutes
  request_repeat(0)

every turn named clock
  if wait_left > 0 and doing wait
    let stride = min(wait_stride, wait_left)
    while stride > 0 and wait_left > 0 and not story_ended
      let step = min(stride, 1 minute)
      pass_time(step)
      now stride -= step
      now wait_left -= step
    if wait_left <= 0 and not story_ended: message clock_time(time: time_of_day)
  else
    pass_time(time_taken())

replace function status_note() = "{time_of_day}"

# A question or a refusal may have cut the wait short.
on before_prompt: now wait_left = 0 minutes

private function name_of(part: day_part) gives text
  return item_at(split(message clock_part_words, ","), position_of(every day_part, part))

private function time_words(typed: text) gives list of text
  return each word in words(lowercase(replaced(typed, "-", " "))) where not shares_word(word, message clock_filler_words)

# The minutes after twelve at which a clock is read out so, as "ten past nine" or "nine ten", or else -1.
private function minutes_spoken(spoken: list of text) gives number
  for minutes in 0 to 715 by 5 where minutes mod 60 > 0
    let figures = "{words (minutes / 60 + 11) mod 12 + 1} {words minutes mod 60}"
    if spoken in [time_words(time_in_words(12:00 am + minutes * 1 minute)), time_words(figures)]: return minutes
  return -1

# How long until the time that a player's words name, or 0 if they name none. A clock slot would take "five" for five in
# the morning, where a player means whichever comes first.
private function wait_named(typed: text) gives duration
  let figures = [round(n) for n in numbers_in(replaced(typed, ".", " "))]
  let plain = joined([" " if contains("0123456789:", c) else c for c in letters(replaced(typed, ".", ""))], "")
  let rest = each word in words(plain) where not shares_word(word, message clock_filler_words)
  let half = each word in rest where shares_word(word, message clock_early_words) or shares_word(word, message clock_late_words)
  let spoken = minutes_spoken(time_words(joined(rest - half, " "))) if count(figures) = 0 and count(rest) > 1 else -1
  if spoken >= 0
    now figures = [(spoken / 60 + 11) mod 12 + 1, spoken mod 60]
    now rest = half
  for hour in 1 to 12 where count(figures) = 0 and count(rest) > 0 and shares_word(rest[1], "{words hour}")
    now figures = [hour]
    now rest = without_item(rest, 1)
  let named = joined(rest, " ")
  if count(rest) > 1 or count(figures) > 2: return 0 minutes
  if count(figures) = 0
    if shares_word(named, message clock_noon_words): return time_until(12:00 pm)
    if shares_word(named, message clock_midnight_words): return time_until(12:00 am)
    for part in day_parts where shares_word(named, name_of(part))
      return time_until(day_parts[part])
    return 0 minutes
  let hour = figures[1]
  let minute = figures[2] if count(figures) = 2 else 0
  if hour not in 0 to 23 or minute not in 0 to 59: return 0 minutes
  let early = 12:00 am + (hour mod 12) * 1 hour + minute * 1 minute
  let is_early = shares_word(named, message clock_early_words)
  let is_late = shares_word(named, message clock_late_words)
  if named != "" and not is_early and not is_late: return 0 minutes
  if hour = 0 or (is_early and hour <= 12): return time_until(early)
  if hour > 12 or is_late: return time_until(early + 12 hours)
  return min(time_until(early), time_until(early + 12 hours))

extend wait_for
  grammar override "wait [for] <turns: number> [more] (turn|turns|move|moves|times)"
  slot turns: number

replace wait_for.effect
  do
    let span = max(min(length, 100000), 0) * 1 minute + max(min(hours, 1000), 0) * 1 hour
    now span += max(min(seconds, 1000000), 0) / 60 * 1 minute
    if words != "": now span = wait_named(words) - spare
    let is_time = count(numbers_in(words)) > 0 or (words != "" and shares_word(typed_line, message clock_until_words))
    if span <= 0 and is_time: refuse message clock_unreadable
    if span > 24 hours: refuse message clock_too_long
    if actor != player and (span > turn_length or turns > 1): note message wait_once
    if actor = player and turns > 1: request_repeat(turns - 1)
    if actor = player and span > 0
      # The engine ends a wait after 500 turns, so a long one takes longer steps.
      now wait_stride = max(turn_length, ceiling(span / 480 minutes) * 1 minute)
      now wait_left = span
      request_repeat(ceiling(span / wait_stride) - 1)
    redirect wait

action tell_time
  grammar "time", "what time is it", "(what's|what is|check|tell me) the time"
  meta
  report named reply message clock_time(time: time_of_day)

message clock_time "It {if story_tense = "past"}was{else}is{end} {time}."
message clock_in_words "{if past = 0}{words hour} o'clock{else if past = 15}quarter past {words hour}{else if past = 30}half
  past {words hour}{else if past = 45}quarter to {words next}{else}{words min(past, left)}{if past in [1, 59]} minute{else if
  past mod 5 != 0} minutes{end} {if past < 30}past {words hour}{else}to {words next}{end}{end}"
message clock_unreadable "That is not a time of day. Try one like 9:30 pm."
message clock_too_long "{The actor} {can't} wait more than a day at a time."
# These are never printed. They are what WAIT UNTIL understands, and the parts of the day are in order.
message clock_part_words "dawn daybreak, morning sunrise, afternoon, evening dusk sunset, night nightfall dark"
message clock_noon_words "noon midday"
message clock_midnight_words "midnight"
message clock_early_words "am morning"
message clock_late_words "pm afternoon evening night tonight"
message clock_filler_words "a the in at this o'clock oclock"
message clock_until_words "until till"

in spanish
  replace unit duration "0 minutos", "1 minuto"
    "0 horas", "1 hora" = 60
  replace unit time
    clock
  extend wait_for
    grammar override "esperar <turns: number> (turno|turnos)"
  extend tell_time
    grammar "hora", "qué hora es"

  message clock_time "El reloj {if story_tense = "past"}marcaba{else}marca{end} las {time}."
  message clock_in_words "{if (hour if past <= 30 else next) = 1}la una{else}las {words (hour if past <= 30 else next)}{end}
    {if past = 0}en punto{else if past = 30}y media{else}{if past < 30}y{else}menos{end} {if past in [15, 45]}cuarto{else}{words
    min(past, left)}{end}{end}"
  message clock_unreadable "Eso no es una hora. Prueba con una como 21:30."
  message clock_too_long "{El actor} no {puede} esperar más de un día seguido."
  message clock_part_words "alba amanecer, mañana, tarde, atardecer anochecer, noche"
  message clock_noon_words "mediodía mediodia"
  message clock_midnight_words "medianoche"
  message clock_early_words "am mañana madrugada"
  message clock_late_words "pm tarde noche"
  message clock_filler_words "el la las de del en punto h horas"
  message clock_until_words "hasta"

in german
  replace unit duration "0 Minuten", "1 Minute"
    "0 Stunden", "1 Stunde" = 60
  replace unit time
    clock
  extend wait_for
    grammar override "warten <turns: number> (zug|züge|runden)"
  extend tell_time
    grammar "zeit|uhrzeit", "wie spät ist es"

  message clock_time "Es {if story_tense = "past"}war{else}ist{end} {time} Uhr."
  message clock_in_words "{if past = 0}{if hour = 1}ein{else}{words hour}{end} Uhr{else if past = 30}halb {words next}{else}{if
    past in [15, 45]}Viertel{else if past in [1, 59]}eine Minute{else}{words min(past, left)}{end} {if past < 30}nach {words
    hour}{else}vor {words next}{end}{end}"
  message clock_unreadable "Das ist keine Uhrzeit. Versuch es mit einer wie 21:30."
  message clock_too_long "{Der actor} {kann} nicht länger als einen Tag am Stück warten."
  message clock_part_words "Morgengrauen, Morgen Sonnenaufgang, Nachmittag, Abend Sonnenuntergang, Nacht"
  message clock_noon_words "Mittag"
  message clock_midnight_words "Mitternacht"
  message clock_early_words "früh morgens vormittags"
  message clock_late_words "nachmittags abends"
  message clock_filler_words "Uhr um zum zur"
  message clock_until_words "bis"
