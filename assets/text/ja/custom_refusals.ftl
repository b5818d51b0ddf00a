refusal_pair_against_odds = あなたの軍の戦法は「孤軍奮闘」です。剣士はペアで動けません。
refusal_only_swordsmen_march = 強行軍で2マス進めるのは剣士だけです。この駒は1マス動きます。
refusal_march_in_pair = 強行軍は剣士1人で行います。ペアは1マス動きます。
refusal_not_a_march = 剣士は1マス動くか、強行軍で縦か横に2マス進みます。
refusal_march_blocked = { $square }で道がふさがれています。強行軍で通れるのは、空いているマスだけです。
refusal_not_outnumbered = { $square }の駒は倒せません。剣士か大将のとなりに敵が2人いるときに、そのうち1人を倒せます。
refusal_not_in_lockstep = { $square }の駒は倒せません。剣士のペアが縦か横に進んで、その駒の目の前に来る必要があります。
refusal_no_straggler = { $square }の駒は、上下左右のどこかに味方がいます。剣士1人では倒せません。
refusal_not_straight_beside = 剣士1人では、{ $square }の駒を斜めから倒せません。上下左右のとなりに立つ必要があります。
invalid_last_march_shape = 直前の手がありえない手です。駒1個かペアの1歩、または縦か横に2マスの強行軍でなければなりません。{ $squares }を確かめてください。
written_position_needs_customs = customs=odds,march のように、白の戦法、コンマ、黒の戦法の順に書いてください。戦法は odds、longbows、lockstep、raising、stragglers、march のどれかで、ないときは - です。
