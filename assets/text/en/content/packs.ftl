### The packs that come with the app.

# A pack's name.
pack_campaign_name = Campaign
# What that pack is about.
pack_campaign_description = Twelve battles of Valleys tell the story of the Houses.
# A pack's name.
pack_challenges_name = King's Cross challenges
# What that pack is about.
pack_challenges_description = Trap the King before the rounds run out.
# A pack's name.
pack_kings_valley_lessons_name = King's Valley lessons
# What that pack is about.
pack_kings_valley_lessons_description = Learn to slide your King to the centre.
# A pack's name.
pack_kings_cross_lessons_name = King's Cross lessons
# What that pack is about.
pack_kings_cross_lessons_description = Learn to trap the King together.
# A pack's name.
pack_valleys_lessons_name = Valleys lessons
# What that pack is about.
pack_valleys_lessons_description = Learn to fight with swordsmen, archers and a leader.
# A pack's name.
pack_kings_valley_puzzles_name = King's Valley puzzles
# What that pack is about.
pack_kings_valley_puzzles_description = The easiest puzzles come first.
# A pack's name.
pack_kings_cross_puzzles_name = King's Cross puzzles
# What that pack is about.
pack_kings_cross_puzzles_description = The easiest puzzles come first.
# A pack's name.
pack_valleys_puzzles_name = Valleys puzzles
# What that pack is about.
pack_valleys_puzzles_description = The easiest puzzles come first.
