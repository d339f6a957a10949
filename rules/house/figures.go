package house

// Figure is a number in the rules that a table may change.
type Figure uint8

// The figures. A new one goes last, with a row below.
const (
	FlagshipLeadership Figure = iota
	LeaderLeadership
	EnemyOrdersLeadership
	CrippledLeadership
	UnderFireLeadership
	WardensLeadership
	FullAheadSpeed
	FullAheadCover
	HardTurnTurns
	HardTurnAim
	RetrosAim
	LockOnAim
	LockOnDamage
	BomberCap
	BomberCapEach
	SortieBonus
	SquadronHits
	FlakBonus
	ChargeDamage
)

// Spec describes a figure to files, screens and the manual.
type Spec struct {
	Key, Name   string
	Topic, Rule string
	Usual       int
	Least, Most int
	Modifier    bool // it is added to something, and so written with its sign
	Meaning     string
}

const (
	leadership = "Leadership"
	orders     = "Special orders"
	percentile = "Percentile and chase modes"
	gunnery    = "Gunnery"
	pilotBS    = "Pilot/BS mode"

	modifier, amount = true, false
)

// A key and its range are stored in saves: never rename one, or narrow the other.
var specs = [...]Spec{
	FlagshipLeadership:    {"flagship-leadership", "Flagship", leadership, "LEAD-3", 2, 0, 4, modifier, "Added to a flagship's Leadership."},
	LeaderLeadership:      {"leader-leadership", "Group leader", leadership, "LEAD-3", 1, 0, 4, modifier, "Added to a group leader's Leadership."},
	EnemyOrdersLeadership: {"enemy-orders-leadership", "Enemy on orders", leadership, "LEAD-3", 1, -4, 4, modifier, "Added to Leadership while any enemy is on a special order or braced."},
	CrippledLeadership:    {"crippled-leadership", "Crippled", leadership, "LEAD-3", -1, -4, 0, modifier, "Added to a crippled ship's Leadership."},
	UnderFireLeadership:   {"under-fire-leadership", "Under fire", leadership, "LEAD-3", -1, -4, 0, modifier, "Added to the Leadership of a ship hit in this round or the last."},
	WardensLeadership:     {"wardens-leadership", "Wardens aboard", leadership, "LEAD-2", 9, 2, 10, amount, "The Leadership of a ship that carries Wardens."},

	FullAheadSpeed: {"full-ahead-speed", "Full ahead speed", orders, "LEAD-5", 3, 0, 8, modifier, "Hexes that Full ahead adds to a move, which is never over 21."},
	FullAheadCover: {"full-ahead-cover", "Full ahead cover", orders, "LEAD-5", -4, -10, 0, modifier, "Added to gunnery at a ship on Full ahead."},
	HardTurnTurns:  {"hard-turn-turns", "Hard turn", orders, "LEAD-5", 1, 0, 2, modifier, "Turns that a Hard turn adds."},
	HardTurnAim:    {"hard-turn-aim", "Hard turn to hit", orders, "LEAD-5", -1, -10, 0, modifier, "Added to the gunnery of a ship on a Hard turn."},
	RetrosAim:      {"retros-aim", "Retros to hit", orders, "LEAD-5", 2, 0, 10, modifier, "Added to the gunnery of a ship on Retros."},
	LockOnAim:      {"lock-on-aim", "Lock on to hit", orders, "LEAD-5", 6, 0, 10, modifier, "Added to the gunnery of a ship that has locked on."},
	LockOnDamage:   {"lock-on-damage", "Lock on damage", orders, "GUN-6", 7, 0, 10, modifier, "Added to each gun hit by a ship that has locked on."},

	BomberCap:     {"bomber-cap", "Bombers' cap", percentile, "PCT-7", 3, 1, 10, amount, "The most hits that one bomber squadron scores in a run, except in Pilot/BS mode."},
	BomberCapEach: {"bomber-cap-each", "Further bombers", percentile, "PCT-7", 1, 0, 5, modifier, "Added to the bombers' cap for each squadron after the first."},

	SortieBonus:  {"sortie-bonus", "Sortie bonus", pilotBS, "PBS-1", 30, -30, 60, modifier, "Added to the test to launch a wave."},
	SquadronHits: {"squadron-hits", "Hits a squadron", pilotBS, "PBS-3", 2, 1, 6, amount, "The Hits of a fresh squadron, which also limit its damage and its strikes."},
	FlakBonus:    {"flak-bonus", "Flak bonus", pilotBS, "PBS-9", 5, 0, 20, modifier, "Added to the turrets' BS for each point of their rating."},

	ChargeDamage: {"charge-damage", "Charged guns", gunnery, "GUN-9", 4, 0, 10, modifier, "Added to each gun hit by a ship that fired no battery last round."},
}
