# Sound, music and the status line.

var current_music = ""      # the file that a platform keeps playing

function play_sound(file: text, caption: text)
  request_sound(file)
  if caption != "": say styled("caption", message sound_caption(words: caption))

# It goes round until other music is played, and is saved and undone with the rest of the game.
function play_music(file: text, caption: text)
  if current_music = file: return
  now current_music = media_file(file)
  if caption != "": say styled("caption", message music_caption(words: caption))

function stop_music()
  now current_music = ""

# A story's own is shown in place of the room and the score: the first item on the left, and the rest on the right.
function status_line() gives list of text = []

# Unless it is blank, it is shown in place of the score and the turns.
function status_note() gives text = ""
