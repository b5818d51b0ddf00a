## Why a turn is a mistake, where a custom of Valleys is to blame

# How a fight is likely to end, against an army with the custom Raising the dead. $you is yes if the reader is the one who loses it.
reason_loses_to_raising = { $you ->
    [yes] The pieces that you lose will probably rise again as enemy swordsmen.
   *[no] The pieces that { opponent } loses will probably rise again as enemy swordsmen.
}
