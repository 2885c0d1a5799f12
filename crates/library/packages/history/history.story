# What has been tried and done. An action is remembered once it is over, so its own rules see only the earlier times.

private record tally(tries = 0, successes = 0, last_tried = -1, last_done = -1)

private var tallies: map of action to tally

on action_ended
  if deed not in tallies: now tallies[deed] = tally()
  now tallies[deed].tries += 1
  now tallies[deed].last_tried = turn_count
  if is_done
    now tallies[deed].successes += 1
    now tallies[deed].last_done = turn_count

# A slot that the pattern leaves out may have held anything.
private function tallies_for(pattern: action) gives list of tally
  return [tallies[deed] for deed in tallies where fits(deed, pattern)]

function times_tried(pattern: action) gives number = sum(tallies_for(pattern).tries)
function times_done(pattern: action) gives number = sum(tallies_for(pattern).successes)

condition has_tried(pattern: action) = times_tried(pattern) > 0
condition has_done(pattern: action) = times_done(pattern) > 0

# These are 0 in the turn itself, and -1 if it has never happened.
function turns_since_tried(pattern: action) gives number
  return turn_count - greatest(tallies_for(pattern).last_tried) if has_tried(pattern) else -1

function turns_since_done(pattern: action) gives number
  return turn_count - greatest(tallies_for(pattern).last_done) if has_done(pattern) else -1

# Each different action, from the one longest ago to the latest.
function deeds_tried() gives list of action = each deed in tallies order by tallies[deed].last_tried

function deeds_done() gives list of action
  return each deed in tallies where tallies[deed].successes > 0 order by tallies[deed].last_done
