story "Platform"
use clock

room platform
  north to lane
  instead sleep
    pass_time(8 hours)
    "You wake on day {day_number}, in the {part_of_day}."
  instead listen: "{if is_daytime}Larks{else}Owls{end}{if time_between(10:00 pm, 2:00 am)}, and snoring{end}."
  instead jump: "Seen from a rule, it is {time_of_day}."

room lane
  every turn: "The lane's clock says {time_of_day}."

on time_taken when doing go: return 10 minutes
on time_taken when doing examine: return 0.5 minutes

on clock_tick when time_of_day = 9:05 am: "A bell rings at {time_of_day}."

on clock_tick when time_of_day = 3:30 pm and day_number = 1
  "The train comes in."
  stop_waiting()

instead think
  for moment in [12:00 am, 9:01 am, 12:15 pm, 1:30 pm, 6:37 pm, 11:50 pm]: line "{hour_of(moment)}/{minute_of(moment)}: {time_in_words(moment)}."
