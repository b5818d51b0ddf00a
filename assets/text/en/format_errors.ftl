### What is wrong inside a file or a pasted text. Each follows a sentence that gives the line and the column.
### Words in `backticks`, names before a bracket and examples are part of the format, and stay as they are.

## The text as a whole

# The file has nothing in it.
format_empty = It is empty.
# The file is a picture, a program, or text in an old encoding.
format_not_text = It is not text that the app can read. If you wrote it yourself, save it as UTF-8.
# The text is of no kind that the app reads.
format_not_ours = It is not a saved game, a battlefield, a House, a pack or a position. Those start with Game(, Battlefield(, House(, Pack( or the name of a game, such as valleys.
# The file's outermost bracket has no name.
format_unnamed = The app cannot tell what this is. Write Game, Battlefield or House before the first bracket.
# The text holds two things.
format_second_document = A second game, battlefield or House starts here. Put each one in a file of its own.
# Every file must give its version.
format_no_version = The field `version` is missing. Add `version: 1,` after the first bracket.
# The file gives its version as 0.
format_version_zero = There is no version 0. Write 1.
# The file has version $version, and the app knows those up to $newest.
format_newer_version = It was made by a newer app. Update the app to open it. The file is version { $version }, and this app reads up to version { $newest }.
# Sentences that say what is wrong follow.
format_bad_position = The position is not valid.
# Sentences that say what is wrong follow.
format_bad_start = The starting position is not valid.

## Spelling and punctuation

# $text was typed. $fields lists what is allowed.
format_unknown_field = There is no field `{ $text }` here. The fields are { $fields }.
# $text was typed. $choices lists what is allowed.
format_unknown_choice = `{ $text }` cannot be used here. Write { $choices }.
# $field is its name.
format_missing_field = The field `{ $field }` is missing.
# $field is its name.
format_repeated_field = The field `{ $field }` is written twice. Remove one.
# $text was typed in place of $name.
format_wrong_name = Write `{ $name }(` here, not `{ $text }`.
# The place is that of the opening mark.
format_unclosed_quote = This quotation mark is never closed.
# The place is that of the opening mark.
format_unclosed_comment = This comment is never closed. Add */ at its end.
# A backslash is followed by a letter that means nothing.
format_bad_escape = This text has a single backslash in it. Write a backslash twice, like this: \\
# A number is outside its limits.
format_out_of_range = This number is too large or too small.
# A file gives a level that does not exist.
format_bad_level = The computer's level must be from 1 to 8.
# A file gives too many stars for a challenge.
format_bad_stars = The number of stars must be from 0 to 3.
# $text was typed.
format_not_whole = { $text } is not a whole number.
# $text was typed.
format_unreadable_word = { $text } cannot be read.
# Details from the parser follow.
format_bad_value = This value cannot be used.
# $text was typed. A sentence that says what is needed follows.
format_unexpected = The app did not expect { $text } here.
# A sentence that says what is needed follows.
format_ends_too_soon = The text ends too soon.
# Says what is needed at the place.
format_needs_comma = A comma is needed.
# Says what is needed at the place.
format_needs_colon = A colon is needed.
# Says what is needed at the place.
format_needs_string = Text in double quotes is needed.
# Says what is needed at the place.
format_needs_integer = A whole number is needed.
# Says what is needed at the place.
format_needs_boolean = Write `true` or `false`.
# Says what is needed at the place.
format_needs_list = A list in [ ] is needed.
# Says what is needed at the place.
format_needs_list_end = A comma or ] is needed.
# Says what is needed at the place.
format_needs_opening = An opening bracket ( is needed.
# Says what is needed at the place.
format_needs_structure_end = A comma or ) is needed.
# Says what is needed at the place.
format_needs_name = A name without quotes is needed.
# Says what is needed at the place.
format_needs_nothing = Nothing may come after the last bracket.
# Says what is needed at the place.
format_needs_closing = A closing bracket is needed.

## Turns and their notes

# $number counts single turns from the start. $text is the turn. The reason follows.
format_illegal_turn = Turn { $number }, "{ $text }", is not allowed.
# $number counts single turns from the start. $text is the turn. The reason follows.
format_unreadable_turn = Turn { $number }, "{ $text }", cannot be read.
# The mark after a turn is unknown.
format_bad_mark = This is not a mark. Write one of these: !! ! !? ?! ? ??
# $text was typed.
format_bad_drawing = "{ $text }" cannot be drawn on this board. Write a ring like c3, or an arrow like a1-b2.
# The time that a turn took is impossible.
format_bad_seconds = The time for a turn must be from 0 to 4,294,967 seconds.

## A saved game

# $game is not Valleys.
format_no_houses = { game } has no Houses. Remove them.
# $game is not Valleys.
format_no_battlefield = { game } has no battlefield. Remove it.
# $result is as the file writes it. A sentence that says how the game ended follows.
format_wrong_result = The result is written as `{ $result }`, but the game ended another way.
# $result is as the file writes it.
format_early_result = The result is written as `{ $result }`, but the game is not over. Remove the result, or add to `surrenders` or `agreed_draws`.
# Each variation is a numbered line of play. $number is this one's.
format_line_order = This variation is line { $number }. It can only branch from a line that comes before it.
# A variation starts after the last turn.
format_variation_at_end = This variation starts after the last turn, which needs `players` and version 2. Add its turns to `turns`.
# Two comments are at one place in the game.
format_second_comment = This turn already has a comment. Join the two.
# Two sets of notes are at one place in the game.
format_second_notes = This turn already has notes. Join the two.
# Each variation is a numbered line of play.
format_no_such_line = The game has no line { $number }. Its last one is line { $last }.
# The field gives $after, and the limits are $first and $last.
format_after_on_main_line = `after` is { $after }, but on the main line it must be from { $first } to { $last }.
# The field gives $after, and the limits in variation $number are $first and $last.
format_after_on_line = `after` is { $after }, but on line { $number } it must be from { $first } to { $last }.
# One field needs another.
format_match_needs_players = A game with `match` also needs `players`.
# One field needs another.
format_match_needs_people = A `match` with `you` needs `players: (white: Person, black: Person)`.

## A battlefield or a House

# The list of rows is empty.
format_no_rows = A battlefield needs at least one row.
# $count is more than $limit.
format_too_many_rows = There are { $count } rows, but a battlefield can have only { $limit }.
# Row number $row has the character $text.
format_row_letter = Row { $row } has "{ $text }" in it. Write . for an empty square, # for crags, S, A or L for White, and s, a or l for Black.
# $row is the row's number.
format_empty_row = Row { $row } is empty.
# Row number $row has $count squares, which is more than $limit.
format_long_row = Row { $row } has { $count } squares, but a row can have only { $limit }.
# Row number $row has $count squares, and row number $other has $expected.
format_odd_row = { $count ->
    [one] Row { $row } has { $count } square, but row { $other } has { $expected }.
   *[other] Row { $row } has { $count } squares, but row { $other } has { $expected }.
}
# The land has $count rows, and the board has $expected.
format_land_height = { $count ->
    [one] The land has { $count } row, but `rows` has { $expected }.
   *[other] The land has { $count } rows, but `rows` has { $expected }.
}
# Row number $row has the character $text.
format_land_letter = Row { $row } of the land has "{ $text }" in it. Write . for none, f for forest, h for hill, r for river and l for lake.
# Row number $row has $count squares, and the board's rows have $expected.
format_land_width = { $count ->
    [one] Row { $row } of the land has { $count } square, but the battlefield is { $expected } wide.
   *[other] Row { $row } of the land has { $count } squares, but the battlefield is { $expected } wide.
}
# $side has two aims of one kind.
format_second_aim = { side } already has an aim of this kind. Join the two.
# A battlefield's file orders the computer to guard an empty list of squares.
format_nothing_to_guard = Name at least one square to guard.
# A battlefield's file orders the computer to guard $square.
format_guard_outside = The square { $square } cannot be guarded, because it is not on the battlefield.
# A battlefield's file puts a landmark, such as a mill, on $square.
format_landmark_outside = No landmark can stand on { $square }, because that square is not on the battlefield.
# A battlefield's file puts a wall on $square. A # is how the file writes crags.
format_wall_without_crags = A wall can stand only on crags, and { $square } has none. Write # for that square, and give it no land.
# A battlefield's file names $square twice among its landmarks.
format_second_landmark = The square { $square } already has a landmark. A square can have only one.
# The list of colours is too long or too short.
format_house_colours = A House needs two colours. The first is for its banner, and the second is for the picture on it.

## A game written as text, with tags in [ ], comments in { } and variations in ( )

# The place is that of the opening mark.
posted_unclosed_comment = This comment is never closed. Add { "}" } at its end.
# The place is that of the opening mark.
posted_unclosed_tag = This tag is never closed. Add ] at its end.
# The place is that of the opening mark.
posted_unclosed_variation = This variation is never closed. Add ) at its end.
# $bracket is a closing bracket.
posted_stray_bracket = This { $bracket } has no opening bracket.
# A result is mistyped.
posted_bad_result = Write a result as 1-0, 0-1 or 1/2-1/2.
# The Result tag is mistyped.
posted_bad_result_tag = Write a result as 1-0, 0-1 or 1/2-1/2. Write * if the game is not over.
# A word follows the result.
posted_after_result = This comes after the result. Remove it, or put it in { "{ }" } to make it a comment.
# $tag is the name of the tag that ends the played turns.
posted_after_end = A turn after [{ $tag }] must be in a variation. Put it in ( ).
# Turns follow the End tag.
posted_end_needs_players = Turns can be tried after the end only in a game that was played. Add a Players tag.
# The End tag is inside brackets.
posted_end_in_variation = This tag ends the turns that were played, so it cannot be in a variation.
# A variation has no turn before it.
posted_early_variation = A variation must come after the turn that it replaces.
# $game is King's Cross.
posted_shared_result = In { game } the players win or lose together. Remove this result.
# A sentence that says how the game ended follows.
posted_already_ended = The game has already ended in another way.
# A turn has two marks.
posted_second_mark = This turn already has another mark.
# A turn has two times.
posted_second_time = This turn already has another time.
# The time that a turn took is mistyped.
posted_bad_seconds = Write a turn's seconds like this: "4.5".
# A tag must name a side. White and Black are written in English there.
posted_needs_side = Write "White" or "Black" in this tag.
# Something in square brackets is no tag.
posted_bad_tag = This is not a tag such as [White "Ann"]. Put a comment in { "{ }" } and a variation in ( ).
# A tag is repeated.
posted_repeated_tag = This tag is written twice, with different values. Remove one.
# The FEN tag differs from the position above the turns.
posted_other_start = This tag is not the position that the game starts from. Remove one of the two.
# The Players tag is mistyped.
posted_bad_players = Write the players like this: "Person, Computer(3)".
# The Clock tag is mistyped.
posted_bad_clock = Write the clock in seconds, like this: "300+3".
# Turns stand before the position.
posted_turns_above = These turns are above the game. Move them to its end.
# $text looks like a turn, in the prose round a game.
posted_doubtful_turn = The app cannot tell whether "{ $text }" was played. Put it in the game, or remove it.
# Turns or a tag stand beside a saved game.
posted_outside_structure = This is outside Game( ). Move it into the game's fields, or remove it.
# An item of a pack is of no known kind. The words in quotation marks are typed in files.
pack_unknown_kind = An item must be a "Game", a "Puzzle", a "Battle", a "Lesson" or a "Challenge".
# A pack, or a text of games, is too long.
pack_too_many_items = A pack can have at most { $most } items, and this one has more.
# A pack that was sent as a line of text has been cut or changed.
pack_line_damaged = Part of this pack's text is missing or has been changed. Copy the whole message again, or ask for the pack as a file.
# A battle names a House that the app does not have.
pack_unknown_house = No House called “{ $name }” comes with the app. Write any other House inside the battlefield.
# The start of a challenge in a pack is wrong.
pack_challenge_start = A challenge starts from an unfinished position of King's Cross.
# The limit of a challenge in a pack is wrong.
pack_challenge_rounds = The limit must be 1 to { $most } rounds.
# The chance of a challenge in a pack is wrong.
pack_challenge_chance = A chance must be 0 to 1.
# A puzzle in a pack has no answer, or starts with a roll of the dice.
pack_puzzle_no_answer = A puzzle needs an answer that starts with a player's move.
# The goal of a puzzle in a pack is wrong.
pack_puzzle_goal = The computer cannot prove this goal in { game }. Leave it out, or use fewer moves.
# The theme of a puzzle in a pack is wrong. $themes is a list.
pack_puzzle_theme = The theme must be { $themes }.
# The rating of a puzzle in a pack is wrong.
pack_puzzle_rating = A rating must be { $least } to { $most }.
# A task of a lesson in a pack cannot be done.
pack_lesson_no_solution = No move of a player's does this task.
# A clock's time in a game as text is wrong.
posted_bad_clock_time = Write a clock's time like 0:04:57.
