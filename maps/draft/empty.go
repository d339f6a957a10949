package draft

// EmptyBattle is the least that plays on a board.
const EmptyBattle = `format = 1
name = "New battle"

[board]
size = [28, 18]

[[side]]
id = "blue"

[[side.ship]]
name = "Vigil"
hull = "frigate"
at = [5, 8]
facing = "e"

[[side]]
id = "red"
faction = "reaver"

[[side.ship]]
name = "Gnasher"
hull = "frigate"
at = [22, 9]
facing = "w"
`

// EmptyDuel is the least that plays as a duel.
const EmptyDuel = `format = 1
name = "New duel"

[chase]
range = "extreme"

[[side]]
id = "blue"

[[side.pilot]]
name = "Kestrel"
craft = "fury"
pilot = 13
gunnery = 13

[[side]]
id = "red"
faction = "reaver"

[[side.pilot]]
name = "Jackal"
craft = "typhoon"
pilot = 13
gunnery = 13
`
