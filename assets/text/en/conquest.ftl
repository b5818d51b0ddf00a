### Conquest: seven battles for the Throne, with one army.

# The name of the mode, on buttons and in titles.
conquest = Conquest

# Some swordsmen and archers, as the object of a sentence. One of the two numbers may be 0.
conquest_troops = { $archers ->
    [0] { conquest_swordsmen }
   *[other] { $swordsmen ->
        [0] { conquest_archers }
       *[other] { conquest_swordsmen } and { conquest_archers }
    }
}

# A number of swordsmen.
conquest_swordsmen = { $swordsmen ->
    [one] { $swordsmen } swordsman
   *[other] { $swordsmen } swordsmen
}

# A number of archers.
conquest_archers = { $archers ->
    [one] { $archers } archer
   *[other] { $archers } archers
}

# Beside pictures of the player's pieces.
conquest_army = Your army has its leader, with { conquest_troops }.

# Under the title, where a conquest is begun.
conquest_about = Win seven short battles, and the Throne is yours. The pieces that survive one battle march on to the next.

# Above the six Houses.
conquest_choose_house = Choose your House

# The name of a House. $house is a family name, such as Tinden.
conquest_house = House { $house }

# Under a House's name: the hardest rank at which it has won.
conquest_house_won = Rank { $rank } won

# A House's button, for screen readers. $summary names its custom.
conquest_house_spoken = House { $house }: { $summary }. Feats done: { $feats } of 3.

# Above the choice of how hard the conquest is.
conquest_rank = Rank

# Says what the lowest rank is.
conquest_rank_first = Rank 1 is the easiest of { $all }. Each Throne that you win opens the next rank for that House.

# Before a sentence that says what makes a rank harder than the one below.
conquest_rank_adds = Rank { $rank } adds this to the ranks below it.

# Above the choice of map.
conquest_map = Map

# A choice of map.
conquest_map_new = A new map

# A choice of map.
conquest_map_today = Today's map

# A choice of map.
conquest_map_numbered = By number

# Says what today's map is.
conquest_map_today_about = Everyone gets the same map today, so you can compare your result with a friend's.

# The name of a text field.
conquest_map_number = Map number

# In that field, while it is empty.
conquest_map_number_hint = Type the number from a friend

# What was typed is not a map's number.
conquest_map_number_wrong = A map's number has only digits, and at most nine of them.

# The main button, where a conquest is begun.
conquest_begin = Begin the conquest

# A button. It shows how the latest conquest ended.
conquest_see_last = See my last conquest

# Above three special things to achieve with a House.
conquest_feats = Feats of this House

# Which conquest this is.
conquest_heading = House { $house } · Rank { $rank } · Map { $map }

# How far a conquest has come.
conquest_wins = You have won { $wins } of the { $all } battles.

# The conquest goes on after a first defeat.
conquest_spare_defeat = You can lose one battle and still go on.

# One battle has been lost already.
conquest_no_spare_defeat = One more defeat ends the conquest.

# The map, for screen readers.
conquest_map_spoken = A map of the way to the Throne. { conquest_wins }

# Tooltip of a battle on the map.
conquest_place_tip = { $name }, against House { $house }

# Above two or three battles.
conquest_choose_battle = Battle { $number } of { $all }: choose where to fight

# Above the one battle that is left at a step.
conquest_only_battle = Battle { $number } of { $all }

# Above the seventh battle.
conquest_last_battle = The last battle, for the Throne

# After a first defeat.
conquest_after_defeat = You lost at { $name }, but your army has recovered.

# On a battle's card.
conquest_against = { opponent_start } leads House { $house }, with { conquest_troops }.

# What a battle asks.
conquest_take_flag = Get a piece onto the flag, and keep it there. You have { moves }.

# What a battle asks.
conquest_slay_leader = Slay the enemy leader within { moves }.

# What a battle asks.
conquest_break_through = Bring your leader to a gate within { moves }.

# What a battle asks.
conquest_defend_flag = Keep the enemy off the flags for { moves }.

# What a battle asks.
conquest_guard_leader = Keep your leader alive for { moves }.

# What a battle asks.
conquest_stop_escape = Keep the enemy leader from the gates for { moves }.

# What a battle asks.
conquest_take_throne = Slay the enemy leader, or keep a piece on the Throne. You have { moves }.

# On a battle's card: who joins the player after a win.
conquest_reward = Reward: { conquest_troops }

# The button on a battle's card.
conquest_fight = Fight here

# That button, for screen readers.
conquest_fight_name = Fight at { $name }

# A battle was left before its end.
conquest_unfinished = The battle at { $name } is not over yet.

# Goes back to that battle.
conquest_resume = Continue the battle

# The heading beside the board, before a battle.
conquest_place_army = Place your army

# Says how.
conquest_place_how = You may move your pieces about inside the dashed line. Click a piece, and then a square.

# On the board's rim.
conquest_place_legend = Place your army, then press “Begin the battle”.

# Screen readers add this to a square on which a piece may start.
conquest_place_aside = in your own rows

# Before a battle in which the enemy starts.
conquest_enemy_first = The enemy moves first.

# Goes back to the choice of battles.
conquest_other_battle = Back to the map

# The main button, once the army is placed.
conquest_begin_battle = Begin the battle

# After a won battle.
conquest_no_losses = All your pieces march on.

# After a won battle.
conquest_losses = You lost { conquest_troops }.

# The player's leader was slain in a battle that was won.
conquest_leader_returns = Your leader was only wounded, and marches on.

# The army had become too small, so it is filled up.
conquest_fresh_troops = Your House sends { conquest_troops } to fill the gaps.

# After a won battle.
conquest_reward_won = Your reward is { conquest_troops }.

# After a won battle.
conquest_won_at = You won at { $name }.

# On the result of a first defeat.
conquest_defeat_survived = The conquest goes on, and your slain pieces return. { conquest_no_spare_defeat }

# The main button after a battle.
conquest_go_on = Go on

# Above two bargains.
conquest_choose_bargain = Choose a bargain. Each helps you, but helps the enemy too.

# Above what a bargain gives the player.
conquest_for_you = For you

# Above what a bargain gives the enemy.
conquest_for_enemy = For the enemy

# The button on a bargain's card.
conquest_take = Take this bargain

# That button, for screen readers.
conquest_take_name = Take the bargain “{ $name }”

# A gain for the player.
conquest_gain_troops = You gain { conquest_troops }.

# A gain for the player. Pieces that are gained in this way come back after every battle.
conquest_gain_regulars = You gain { conquest_troops } that your House will always replace.

# A gain for the player. What the boon does follows.
conquest_gain_boon = Your leader gains the boon { $boon }.

# A gain for the player. What the custom does follows.
conquest_gain_custom = Your army gains the custom “{ $custom }”.

# A gain for the player.
conquest_gain_ground = Your army may start one row further forward.

# A gain for the player.
conquest_gain_time = { $count ->
    [one] In every battle where you attack, your deadline is one move later.
   *[other] In every battle where you attack, your deadline is { $count } moves later.
}

# A gain for the player.
conquest_gain_deserter = Every enemy army has one swordsman fewer.

# Begins a sentence that says what the enemy gains.
conquest_when = { $when ->
    [next] In the next battle
    [last] In the last battle
   *[always] In every battle
}

# A gain for the enemy.
conquest_edge_troops = { conquest_when }, the enemy gains { conquest_troops }.

# A gain for the enemy. What the boon does follows.
conquest_edge_boon = { conquest_when }, the enemy leader has the boon { $boon }.

# A gain for the enemy.
conquest_edge_haste = { $count ->
    [one] { conquest_when }, you have one move less for each attack.
   *[other] { conquest_when }, you have { $count } fewer moves for each attack.
}

# A gain for the enemy.
conquest_edge_first_move = { conquest_when }, the enemy moves first.

# A gain for the enemy: the computer plays one level better.
conquest_edge_cunning = { conquest_when }, a cleverer opponent leads the enemy.

# Above the player's boons, custom and other gains.
conquest_your_powers = What your army has

# Above what the enemy has from the rank and from bargains.
conquest_enemy_powers = What the enemy has gained

# The enemy has no gains yet.
conquest_enemy_nothing = The enemy has gained nothing yet.

# A boon or a custom, and what it does.
conquest_power = { $name }: { $meaning }

# The army is filled up after losses.
conquest_floor = Your House replaces losses, so that you always have at least { conquest_troops }.

# The limit on the army's size.
conquest_most = Your army is full. No more than { $count } pieces can follow your leader.

# A button that ends the whole conquest.
conquest_surrender = Surrender

# The title of a dialog.
conquest_surrender_title = Surrender the conquest?

# In that dialog.
conquest_surrender_price = This conquest will end, and you can begin another. To take a break, just leave this page: the conquest is saved.

# The other answer in that dialog.
conquest_fight_on = Fight on

# The heading at the end.
conquest_won = House { $house } has won the Throne!

# The heading at the end.
conquest_lost = A second defeat has ended the conquest.

# The heading at the end.
conquest_surrendered = You surrendered the conquest.

# At the end.
conquest_totals = { $count ->
    [0] You made { moves } and lost no piece.
    [one] You made { moves } and lost { $count } piece.
   *[other] You made { moves } and lost { $count } pieces.
}

# At the end of a won conquest.
conquest_rank_opened = Rank { $rank } is open for House { $house }.

# At the end of a conquest that was won at the hardest rank.
conquest_rank_last = No rank is harder than this one.

# A button at the end. It copies one line of text.
conquest_copy = Copy the result for a friend

# Confirms that.
conquest_copied = The result is copied. You can paste it into a message.

# The main button at the end.
conquest_new = New conquest

# Begins the line that is copied. $squares has a coloured square for each battle.
conquest_shared = Kings & Valleys Conquest · { $heading } { $squares }

# Follows it.
conquest_shared_result = Won { $wins } of { $all } battles in { moves }.

# Ends the line that is copied, if hints or undo were used.
conquest_shared_help = Played with help.

# A feat. $goal is a label such as "Win within 6 moves".
conquest_feat_in_battle = In one battle: { $goal }

# A feat.
conquest_feat_undefeated = Win the Throne without a defeat

# A feat.
conquest_feat_leader_unhurt = Win the Throne, and never let your leader be slain

# A feat. $count is more than 1.
conquest_feat_lose_at_most = Win the Throne, and lose no more than { $count } pieces in all

# A feat.
conquest_feat_within = Win the Throne within { moves } in all

# A feat. $count is more than 1.
conquest_feat_archers = Win the Throne with an army that has { $count } archers

# A feat. $count is more than 1.
conquest_feat_full_army = Win the Throne with a full army of { $count } pieces

# During a battle: a feat that can still be done in it.
conquest_feat_open = For a feat: { $goal }

# On the home screen: how often the Throne has been won.
conquest_thrones = { $count ->
    [one] Throne won once
   *[other] Throne won { $count } times
}

# A suggestion on the home screen.
conquest_suggest_begin = Begin a conquest

# Under it.
conquest_suggest_begin_about = Win seven battles for the Throne.

# A suggestion on the home screen.
conquest_suggest_go_on = Go on with your conquest

# The answer in the dialog that ends the conquest.
conquest_surrender_yes = End the conquest

# Before pictures of the player's pieces.
conquest_your_army = Your army

# Above the enemy's custom and boons.
conquest_enemy_house = The enemy, House { $house }

# In the Play menu.
command_conquest = { valleys } conquest

# Before the player surrenders one battle of a conquest.
price_defeat = Surrendering this battle counts as a defeat. A second defeat ends the conquest.

# A button for a player who has not played Valleys yet. It opens five lessons.
conquest_learn_first = Learn the rules first

# Under a bargain that brings another custom.
conquest_lose_custom = Your army loses the custom “{ $custom }”.

# After a won battle.
conquest_no_room = Your army has no room for the reward.

# Under what the enemy has gained.
conquest_enemy_gathers = When your army grows large, the enemy gathers more swordsmen too.

# After a won battle, when only a part of the reward has joined.
conquest_reward_cut = Your army has no room for the rest.
