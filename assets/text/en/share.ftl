### The Share dialog, and the web page that it makes.

## The dialog

# The dialog's title.
share_title = Share
# What a screen reader calls the row of formats.
share_format = Share as
# A format.
share_as_picture = Picture
# A format.
share_as_text = Text
# A format: the app's own file.
share_as_file = File
# A format: a moving picture.
share_as_animation = Animation
# A format.
share_as_page = Web page
# Explains the format.
share_about_picture = Save a picture of the board as it is now.
# Explains the format.
share_about_text = Copy the text and send it in a message. Your friend pastes it into this app to open it.
# Under the choice of text, for a pack.
share_about_line = Copy the whole pack as text, and send it in a message. Your friend pastes it into this app to open it.
# Under the choice of a file, for a pack.
share_about_pack_file = Save the whole pack as one file, and send it to a friend. Your friend opens it with this app.
# It stands before the letters that hold a pack, in the message to a friend. $name is the pack's.
share_line_lead = To open the pack “{ $name }”, paste this message into Kings & Valleys:
# Explains the format.
share_about_file = Save a file and send it to a friend. Your friend opens it with this app.
# Explains the format.
share_about_animation = Save a moving picture (a GIF) that shows the game, move by move.
# Explains the format.
share_about_page = Save a page with the moves and comments. Anyone can read it in a web browser, or print it. They do not need this app.
# A way to share: as a PDF.
share_as_print = Print
# A way to share a pack: its games written out as text.
share_as_moves = Readable text
# Explains that way.
share_about_print = Save a PDF to print, and play on a table.
# Explains that way.
share_about_moves = Copy every position with its moves and comments, as text that anyone can read. Answers and opponents are left out.
# The name of a choice, for screen readers.
share_print_what = What to print
# A choice of what to print from a pack.
share_print_set = This board, with its counters
# A choice of what to print from a pack.
share_print_puzzles = The puzzles
# The name of a choice, for screen readers.
share_paper = Paper
# A size of paper.
share_paper_a4 = A4
# A size of paper.
share_paper_letter = Letter
# Label of a number.
share_square_size = Size of a square, in millimetres
# How large the printed board is. $count is its pages.
share_board_size = { $count ->
    [one] The board is { $width } by { $height } mm, and fits on one page.
   *[other] The board is { $width } by { $height } mm, and takes { $count } pages.
} The counters and the rules come with it.
# Label of a number.
share_first_puzzle = First puzzle
# Label of a number.
share_last_puzzle = Last puzzle
# How puzzles are printed.
share_puzzle_pages = Each page has six puzzles. The answers come last.
# Over the field for a caption, and its name for a screen reader.
share_caption = Words under the picture
# Shown in that field while it is empty.
share_caption_hint = None
# What a screen reader calls the choice of PNG or SVG.
share_picture_type = Picture type
# A type of picture.
share_png = PNG, for messages
# A type of picture.
share_svg = SVG, for printing
# Beside a number: the length of the picture's longer side.
share_size = Size in pixels
# What a screen reader calls the next choices.
share_part = What to share
# A choice of what the text or the file holds.
share_whole_game = The whole game
# A choice of what the text or the file holds.
share_whole_battlefield = The battlefield
# A choice of what the text or the file holds.
share_position = Only this position
# Beside a number: the first move that is shared.
share_first_move = First move
# Beside a number: the last move that is shared.
share_last_move = Last move
# The same in King's Cross.
share_first_round = First round
# The same in King's Cross.
share_last_round = Last round
# A tick box. It adds the review's marks and reasons.
share_review = Include the review
# Over the choice of where a web page shows the board.
share_diagrams = Pictures of the board
# A choice of pictures.
share_diagrams_start = Only the start
# A choice of pictures: after each move that has a mark, such as a mistake.
share_diagrams_marks = Marked moves
# A choice of pictures.
share_diagrams_all = Every move
# Asks for a file's name, and saves.
share_save = Save…
# What a screen reader calls that button.
share_save_spoken = Save it to share
# Puts the text on the clipboard.
share_copy = Copy the text
# A notice after that.
share_copied = The text is copied.

## While the file is made

# The title over a progress bar.
share_making = Making the file…
# What a screen reader calls the progress bar.
share_progress = How much is done
# A notice after Cancel.
share_cancelled = You cancelled, so no file was saved.
# An error. Both numbers are in the thousands.
share_too_long = This is too long to draw. It has { $count } positions, and the limit is { $most }. You can share it as text or as a file.
# An error. $cause is a technical detail, usually in English.
share_drawing_failed = The picture could not be made. ({ $cause })
# One such cause.
share_no_size = The picture is too small.

## The web page

# The tag of this language, such as de or ja. Browsers read it, and people do not see it.
page_language = en
# What a screen reader calls a picture of the board.
page_board = The board
# A link on a web page that has several games.
page_previous_chapter = Previous chapter
# A link on a web page that has several games.
page_next_chapter = Next chapter
# Under the picture of the first position.
page_start = The start
# Under a picture. $turn is a numbered turn, like "3. a1-a4".
page_after = After { $turn }
# The time that a turn took. $seconds is like 2.5.
page_seconds = { $seconds } s
# In the list of turns.
page_play_ended = The game ended here. The next moves were only tried in analysis.
