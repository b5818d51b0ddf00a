### Packs. A pack is a list of battles, puzzles, lessons, challenges and games that people make and send to each other.

# The screen that lists the packs, and the buttons that lead to it.
packs_title = Packs
# Under the title.
packs_about = A pack holds battles, puzzles, lessons or games. You can make your own and send it to a friend.
# Starts an empty pack. Also a choice in a list of packs.
packs_new = New pack
# Opens the pack that a friend sent as text, once the user has copied it.
packs_paste = Paste a pack
# Heading above the packs that the user has made or added.
packs_yours = Your packs
# A pack in the list, for screen readers. $detail says what it holds, or how much is done.
packs_open = Open the pack { $name }: { $detail }
# The pack of a battle or a puzzle cannot be found.
packs_gone = This pack is not among your packs. Open its file or paste its text again.
# A file in the folder of packs is something else.
packs_stray_file = This file is in the folder of your packs, but it is not a pack.
# A kind of item in a pack: a game or a position to look at.
pack_kind_game = Game
# A kind of item in a pack.
pack_kind_puzzle = Puzzle
# A kind of item in a pack.
pack_kind_battle = Battle
# A kind of item in a pack.
pack_kind_lesson = Lesson
# A kind of item in a pack.
pack_kind_challenge = Challenge
# An item of a pack that could not be read.
pack_kind_broken = Broken item
# An item's place in its pack.
pack_item_of = { $number } of { $count }
# An item in a pack's list, for screen readers. $done is whether it has been solved.
pack_item_spoken = { $done ->
    [yes] Item { $number }: { $name }. You have done it.
   *[no] Item { $number }: { $name }
}
# How many a pack holds.
pack_games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
# How many a pack holds.
pack_puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
# How many a pack holds.
pack_battles = { $count ->
    [one] 1 battle
   *[other] { $count } battles
}
# How many a pack holds.
pack_lessons = { $count ->
    [one] 1 lesson
   *[other] { $count } lessons
}
# How many a pack holds.
pack_challenges = { $count ->
    [one] 1 challenge
   *[other] { $count } challenges
}
# How many of a pack's items could not be read.
pack_broken_items = { $count ->
    [one] 1 broken item
   *[other] { $count } broken items
}
# Said of a pack with no items.
pack_empty = This pack is empty.
# How many of a pack's items the user has won or solved.
pack_done = You have done { $done } of { $all }.
# Every item has been won or solved.
pack_finished = You have finished this pack.
# The first row of a pack's list, which leads to its name and description.
pack_cover = About this pack
# Who made a pack.
pack_by = By { $author }
# The Houses that fight in a pack's battles. $names is a list.
pack_houses = { $count ->
    [one] The House { $names } fights in it.
   *[other] The Houses { $names } fight in it.
}
# A warning about a pack.
pack_item_is_broken = Item { $number }, “{ $name }”, cannot be read. Click it to see why.
# Above the cause.
pack_cannot_read_item = This item cannot be read. You can still use the others.
# Goes to the first item of a pack that is still to be done.
pack_begin = Start
# Opens the chosen item.
pack_start_lesson = Start the lesson
# Opens the chosen item.
pack_start_puzzle = Solve the puzzle
# Opens the chosen item.
pack_start_game = Open the game
# Leads from a won battle or a solved puzzle back to its pack.
pack_go_on = Continue the pack
# Goes to the next item of a pack.
pack_next = Next
# The same, for screen readers.
pack_next_spoken = Next item
# Goes to the item before this one.
pack_previous = Previous item
# Under a pack that has just been opened.
pack_not_added = You can look at this pack and try it before you add it.
# Puts a pack that has been opened among the user's own.
pack_keep = Add to my packs
# Confirms that. “Packs” is a button.
pack_kept = The pack is saved. You will find it under “Packs”.
# Under a pack that has been opened.
pack_have_it = You have this pack already.
# Goes to the user's own copy of a pack.
pack_open_mine = Open my copy
# Under a pack that has been opened.
pack_have_another = You have a different copy of this pack. If you replace it, you keep all that you have won and solved.
# Puts the opened pack in place of the user's copy.
pack_update = Replace my copy
# The command that makes an item of the game, the position or the battlefield on show.
pack_add_to = Add to a pack…
# The same button in a small window, after a plus sign.
pack_add_to_briefly = Pack
# That dialog's title.
pack_add_title = Add to a pack
# Heading above the kinds of item.
pack_add_as = Add it as
# Explains a kind of item.
pack_about_battle = The player fights the computer on this board. You choose the sides and write the story next.
# Explains a kind of item.
pack_about_challenge = The player must trap the King from here, within a number of rounds that you choose.
# Explains a kind of item.
pack_about_lesson = The player is asked to make the moves that follow this position, one by one, with your words as help.
# Explains a kind of item.
pack_about_puzzle = The player must find the best move here. The computer suggests the answer, and you can change it.
# Explains a kind of item.
pack_about_game = The reader steps through the moves, and sees your comments.
# Heading above the list of the user's packs.
pack_add_which = To this pack
# Heading above a field.
pack_add_new_name = Name of the new pack
# A box to tick. The pack has an item of the same name.
pack_add_replace = Put it in place of “{ $name }”
# The dialog's main button.
pack_add = Add
# An item could not be added.
pack_full = This pack is full. A pack can have at most { $most } items.
# Shows the forms that change a pack.
pack_edit = Edit
# Hides those forms. Every change has been saved already.
pack_stop_editing = Done
# Hides those forms.
pack_read_it = See it as a player will
# Heading above a field.
pack_name = Name of the pack
# Shown faintly in the empty field for the name of a pack.
pack_name_hint = Type a name
# Heading above a field.
pack_description = What the pack is about
# Heading above the ways to add items.
pack_adding = Adding to the pack
# A button above the list of a pack that is being edited. It shows the ways to add an item.
pack_add_more = Add more
# “Add to a pack” is a button.
pack_how_to_add = Design a battlefield, set up a position or choose one of your games. Then press “Add to a pack”.
# Leads to the position editor, after a choice of game.
pack_set_up_position = Set up a position
# Deletes a whole pack, after a question.
pack_delete = Delete this pack…
# That question's title.
pack_delete_title = Delete this pack?
# Heading above the field for an item's name.
pack_item_name = Name
# Heading above a field.
pack_text_before = Text before it
# Heading above a field.
pack_text_after = Text after it is done
# Heading above a field, for one move of a lesson.
pack_task_ask = What to ask for move { $number }
# Heading above a field, for one move of a lesson.
pack_task_hint = The hint for move { $number }
# How to edit a game of a pack. “Add to a pack” is a button.
pack_change_game = To change the moves or the comments, give the game a name here, and open it. Then press “Add to a pack” there.
# Moves the chosen item in its pack.
pack_move_up = Move up
# Moves the chosen item in its pack.
pack_move_down = Move down
# Takes the chosen item out of its pack.
pack_remove = Remove
# Confirms that. “Undo” is a button.
pack_removed = “{ $name }” was removed. “Undo” brings it back.
# Heading above the choice of White or Black.
pack_players_side = The player's side
# Label of a list of what the computer can be told to do.
pack_orders = The opponent's orders
# Heading above a list of ideas, such as “Flanks and lines”. The board points the idea out to the player.
pack_teaches = The idea that the board shows
# Heading above a list of hard things to do in a battle.
pack_feat = An extra crown for
# The first choice in that list.
pack_no_feat = No extra crown
# Label of the number in the chosen feat.
pack_feat_number = Change the number:
# Label of a challenge's limit.
pack_rounds = Rounds to trap the King:
# Has the computer try a battle or a challenge.
pack_how_hard = How hard is it?
# Shown meanwhile.
pack_measuring = The computer is trying it out…
# How hard a battle is. $opponent is the weakest computer player that wins it, and $number is its level.
pack_level_needed = { $number ->
    [1] This battle is very easy.
    [2] This battle is easy.
    [3] This battle is fairly easy.
    [4] This battle is not easy.
    [5] This battle is fairly hard.
    [6] This battle is hard.
   *[other] This battle is very hard.
} A player as strong as { opponent } (level { $number } of 8) wins at least half of the time.
# How hard a battle is.
pack_no_level_wins = Even the strongest computer player loses more often than it wins.
# How a player with no plan fared in a battle.
pack_marcher = { $wins ->
    [0] A player who only marches straight ahead never won in { $games } games.
   *[other] A player who only marches straight ahead won { $wins } of { $games } games.
}
# Heading above a puzzle's answer.
pack_answer = The answer
# Under the answer. $task is one or two sentences.
pack_answer_hidden = The player does not see the answer, and is told: “{ $task }”
# Under a puzzle's answer, which is written in the notation.
pack_answer_arrow = The arrow on the board shows the player's first move.
# Shown while the computer works.
pack_answer_seeking = The computer is looking for the answer…
# Shown while the computer works.
pack_answer_checking = The computer is checking the answer…
# The result of that check.
pack_answer_sound = The answer works, and the computer found no other that is as good.
# A warning about a puzzle.
pack_answer_hopeless = The player loses here whatever they do. Choose another position.
# A warning about a puzzle. $turn is in the notation.
pack_answer_fails = Move { $number } of the answer is not the best. The computer prefers { $turn }.
# A warning about a puzzle. $turns is a list of some of the moves, in the notation.
pack_answer_others = { $count ->
    [one] Move { $number } has another good answer, which would be called wrong: { $turns }.
   *[other] Move { $number } has { $count } other good answers, which would be called wrong. Among them are { $turns }.
}
# Adds those moves to the answer.
pack_answer_accept = Count them as right too
# Lets the maker enter the answer on the board.
pack_answer_play = Play my own answer
# Has the computer find the answer.
pack_answer_propose = Let the computer answer
# Shown while the maker enters the answer.
pack_answer_how = Play the answer on the board, with the opponent's moves between.
# Ends the entering of the answer.
pack_answer_done = That is the whole answer
