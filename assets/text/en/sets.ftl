### The three looks of the boards and the pieces, which are chosen in Settings.

# A heading in Settings, over three small pictures of a board.
sets_title = Board and pieces
# The name under a picture: coloured pieces on painted land. Keep it short.
sets_painted = Painted
# Shown while that picture is pointed at.
sets_painted_about = Each game has its own colours, and battlefields have painted land.
# The name under a picture: a board and pieces of wood. Keep it short.
sets_wooden = Wooden
# Shown while that picture is pointed at.
sets_wooden_about = Carved pieces stand on a plain wooden board.
# The name under a picture: large black and white pieces, for people with weak eyes. Keep it short.
sets_bold = Large and clear
# Shown while that picture is pointed at.
sets_bold_about = Large black and white pieces are easy to see. Each kind of land has its own pattern.
