### Moon Labyrinth: its names, its section of the rules page and its lesson. Keep each rule exact.

## The starts

# The larger board of King's Valley, with pillars that move.
start_moon_labyrinth_name = Moon Labyrinth
# The same, where each King begins among the other side's soldiers.
start_moon_labyrinth_swapped_name = Moon Labyrinth, Kings swapped

## The rules page

# A section's heading.
section_kings_valley_moon_heading = Moon Labyrinth
# That section's text. Each line is a paragraph.
section_kings_valley_moon_text =
    Moon Labyrinth is Labyrinth with pillars that move. They start on b2, f2, b6 and f6. You can also play it with the Kings swapped.
    Each player has three moon tokens. In place of a slide, you may spend a token to move any pillar one square up, down, left or right. That square must be empty, and must not be the valley.
    If the other player has just moved a pillar, you may not move it straight back in your next turn.
    White may start the game with a soldier or with a pillar. A boxed-in King loses, even if moving a pillar could free it.
    These rules follow the website AbstractPlay, where Moon Labyrinth can be played. It is our only source for them.
# Shown under that section's picture.
section_kings_valley_moon_caption = White spends a token to move a pillar behind the valley. It can then stop the white King there.

## The lesson

# The lesson's title.
lesson_kings_valley_moon_title = Moon Labyrinth
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_moon_text =
    In Moon Labyrinth, the pillars can move. Each player starts with three moon tokens.
    In place of a slide, you may spend a token to move any pillar one square up, down, left or right.
# What the learner must do in task 1.
lesson_kings_valley_moon_ask_1 = Your King needs something to stop it in the valley. Move a pillar to the square right behind the valley.
# The hint for that task.
lesson_kings_valley_moon_hint_1 = Click the pillar on c5, and then click d5.
# Shown under “Wrong move” in that task.
lesson_kings_valley_moon_wrong_1 = Your King would still slide past the valley. Move the pillar on c5 to d5.
# What the learner must do in task 2.
lesson_kings_valley_moon_ask_2 = Black has no token left to move the pillar away. Slide your King into the valley.
# The hint for that task.
lesson_kings_valley_moon_hint_2 = Slide the King on d1 straight up.
# Shown under “Wrong move” in that task.
lesson_kings_valley_moon_wrong_2 = You can win now. Slide your King straight up.
# Shown when the lesson is done.
lesson_kings_valley_moon_success = The pillar stopped your King. Spend your tokens with care, because you never get them back.
