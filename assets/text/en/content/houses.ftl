### The leaders and stories of the Houses that come with the app, and the names of the minor Houses.

# The name of the leader of House Tinden: a made-up person.
house_tinden_leader = Inigo Tinden
# The story of that House, on its card.
house_tinden_story = Inigo Tinden was said to fight many enemies all alone. His House claims that it won the Battle of Bainbridge Valley.

# The name of the leader of House Malaya: a made-up person.
house_malaya_leader = Astrath Malaya
# The story of that House, on its card.
house_malaya_story = A miracle is said to have saved Astrath Malaya from an arrow. This House, too, claims that it won the Battle of Bainbridge Valley.

# The name of the leader of House Toffin: a made-up person.
house_toffin_leader = Captain Edda Toffin
# The story of that House, on its card.
house_toffin_story = The historian Wyatt Irvine added House Toffin to the game. Its captain walks in the front row, in step with her swordsmen.

# The name of the leader of House Reaper: a made-up person.
house_reaper_leader = The Grey Reaper
# The story of that House, on its card.
house_reaper_story = House Reaper is the newest of the great Houses. People still argue about whether it belongs among them.

# The name of a House: a made-up family name.
house_merrow_name = Merrow
# The name of the leader of House Merrow: a made-up person.
house_merrow_leader = Nessa Merrow
# The story of that House, on its card.
house_merrow_story = The Merrows are fishers from the stormy coast. They learned from the seals to wait for the fish that leaves the others.

# The name of a House: a made-up family name.
house_dawnay_name = Dawnay
# The name of the leader of House Dawnay: a made-up person.
house_dawnay_leader = Corin Dawnay
# The story of that House, on its card.
house_dawnay_story = The Dawnays once carried the Throne's letters over the hills. They set out before sunrise, and arrive before anyone is ready.
