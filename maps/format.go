package maps

import (
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// formatVersion is the newest version of the scenario and catalogue formats.
const formatVersion = 1

type (
	text   = document.Value[string]
	number = document.Value[int]
	flag   = document.Value[bool]
	names  = document.Value[[]text]
)

// Format describes the keys of a scenario file. It is shared, and must not be changed.
func Format() *document.Key { return scenarioFormat() }

var scenarioFormat = sync.OnceValue(document.Describe[scenarioFile])

// These structs are the scenario format: see [document.Value] for their tags.

type scenarioFile struct {
	Format          number                          `key:"format" required:"" range:"1..1" doc:"The version of the format."`
	Name            text                            `key:"name" required:"" doc:"The scenario's title."`
	Packs           names                           `key:"packs" doc:"The ids of the packs whose weapons, factions, hulls, craft and pictures it uses."`
	Briefing        text                            `key:"briefing" long:"" doc:"What every player reads before the battle."`
	Rounds          number                          `key:"rounds" default:"12" range:"1..200" doc:"The battle ends after this round."`
	Dogfight        document.Value[rules.Mode]      `key:"dogfight" default:"percentile" doc:"The rules for attack craft, unless the players choose others."`
	ReassignCrew    flag                            `key:"reassign-crew" default:"true" doc:"Whether hands may change stations after round 1."`
	SquadronsReturn flag                            `key:"squadrons-return" default:"false" doc:"Whether an eliminated squadron comes back after four rounds."`
	Board           document.Value[boardFile]       `key:"board" doc:"The space in which the battle is fought."`
	Chase           document.Value[chaseFile]       `key:"chase" doc:"In place of board, it makes the scenario a duel."`
	Sides           []document.Value[sideFile]      `key:"side" required:"" doc:"Two to four sides."`
	Objectives      []document.Value[objectiveFile] `key:"objective" doc:"What the sides are paid for."`
	Events          []document.Value[eventFile]     `key:"event" doc:"What happens in the course of the battle. Each fires once, unless it has every."`
	Areas           document.Table[areaFile]        `key:"area" doc:"Parts of the board, by id. An id will do wherever an area is wanted."`
	Characters      document.Table[characterFile]   `key:"character" doc:"People who speak in events, by id."`
	Flags           flagTable                       `key:"flags" range:"-1000000..1000000" names:"flag" doc:"Flag = its value at the start, where that is not 0 or comes from a campaign."`
	designs
	Rules document.Value[houseFile] `key:"rules" doc:"House rules: figures that your table plays otherwise."`

	Carried document.Value[carriedFile] `key:"carried" unlisted:"true"`
}

type boardFile struct {
	Map  text                      `key:"map" long:"" doc:"One letter a hex and one line a row: . open, * asteroids, ~ nebula, O planet, x minefield, + mine."`
	Size document.Value[boardSize] `key:"size" range:"1..200" doc:"The columns and rows of an empty board."`
}

type sideFile struct {
	ID       text                        `key:"id" required:"" doc:"What objectives, events and reports call the side."`
	Name     text                        `key:"name" doc:"What players call it. By default, its id."`
	Faction  text                        `key:"faction" default:"concord" names:"faction" doc:"Sets its Leadership, its ships' traits and its usual craft."`
	Team     text                        `key:"team" doc:"Sides with the same team are allies."`
	Briefing text                        `key:"briefing" long:"" doc:"What only this side reads."`
	Decoys   []document.Value[place]     `key:"decoys" range:"-999..999" doc:"The hexes of contacts with no ship behind them."`
	Ships    []document.Value[shipFile]  `key:"ship" doc:"The side's ships."`
	Pilots   []document.Value[pilotFile] `key:"pilot" doc:"In a duel, the side's craft."`
}

type shipFile struct {
	Name      text                          `key:"name" required:"" doc:"Unique in the file."`
	Hull      text                          `key:"hull" required:"" names:"hull" doc:"A standard hull, or one of your own."`
	At        document.Value[place]         `key:"at" required:"" range:"-999..999" doc:"Its hex, in open space or nebula."`
	Facing    text                          `key:"facing" required:"" names:"facing" doc:"One of e, ne, nw, w, sw, se, or spelled out."`
	Crew      document.Value[rules.Quality] `key:"crew" default:"average" doc:"The crew's quality."`
	Flagship  flag                          `key:"flagship" default:"false" doc:"The flagship has more Leadership (LEAD-3)."`
	Leader    flag                          `key:"leader" default:"false" doc:"A group leader has more Leadership (LEAD-3). A group has at most one."`
	Group     text                          `key:"group" names:"group" doc:"A word shared by ships that may take one order and one move. It will do wherever ships are listed."`
	Wardens   flag                          `key:"wardens" default:"false" doc:"Elite troops aboard, with a Leadership of their own (LEAD-2)."`
	Hidden    flag                          `key:"hidden" default:"false" doc:"It starts as a contact."`
	Arrives   number                        `key:"arrives" range:"1..200" doc:"The round in which it enters."`
	Damage    number                        `key:"damage" default:"0" range:"0..9999" doc:"Damage points already lost."`
	Hands     number                        `key:"hands" range:"1..40" doc:"People aboard, the captain included. By default, the hull's full crew."`
	Warhead   document.Value[rules.Warhead] `key:"warhead" default:"plasma" doc:"What its tubes fire."`
	Squadrons squadronList                  `key:"squadrons" range:"0..1000" names:"craft" doc:"Craft id = number of squadrons. By default, the hull's own."`
	Officers  []document.Value[officerFile] `key:"officer" doc:"Up to eight named people, who serve at stations or lead wings."`
	Orders    document.Value[ordersFile]    `key:"orders" doc:"What a computer player has to do with it, and a person is advised to."`

	Faction        text         `key:"faction" names:"faction" doc:"Whose hull it is, with their traits and usual craft. By default, its side's."`
	HalfStrength   squadronList `key:"half-strength" range:"0..1000" names:"craft" doc:"Craft id = how many of those squadrons are at half strength."`
	SalvosSpent    number       `key:"salvos-spent" default:"0" range:"0..4" doc:"Salvos already fired, of the four in its tubes and magazine."`
	TorpedoesSpent number       `key:"torpedoes-spent" default:"0" range:"0..99" doc:"Torpedoes already gone from the stock for its torpedo bombers."`

	CrewCommand  number `key:"crew-command" range:"1..100" doc:"The crew's Command. By default, the rating of its quality."`
	CrewPilot    number `key:"crew-pilot" range:"1..100" doc:"The crew's Pilot, likewise."`
	CrewBS       number `key:"crew-bs" range:"1..100" doc:"The crew's Ballistic Skill, likewise."`
	Mechanical   flag   `key:"mechanical" default:"false" doc:"Its hands are machines, which are never casualties and neither grapple nor raid."`
	Pursers      number `key:"pursers" default:"0" range:"0..39" doc:"On a civilian: hands who cannot fight. They add to the default of hands."`
	CargoMasters number `key:"cargo-masters" default:"0" range:"0..39" doc:"On a civilian: hands who cannot fight, as pursers are."`
}

type squadronList = document.Value[document.Table[int]]

type officerFile struct {
	Name    text   `key:"name" required:"" doc:"The officer's name."`
	Command number `key:"command" range:"1..100" doc:"By default, the crew's rating."`
	Pilot   number `key:"pilot" range:"1..100" doc:"By default, the crew's rating."`
	BS      number `key:"bs" range:"1..100" doc:"Ballistic Skill. By default, the crew's rating."`

	Station document.Value[rules.Duty] `key:"station" default:"none" doc:"Where they serve at the start. With none they are free to lead a wing."`
	Also    document.Value[rules.Duty] `key:"also" default:"none" doc:"For a captain: a role, from pilot on, that they lead as well."`

	Ace       flag   `key:"ace" default:"false" doc:"Leading a wing in chase mode, they are an Ace."`
	Daredevil flag   `key:"daredevil" default:"false" doc:"Leading a wing in chase mode, they are a Daredevil."`
	Robot     number `key:"robot" range:"3..25" doc:"The skill of a robot that flies with them in chase mode."`

	Portrait text `key:"portrait" refers:"picture" doc:"A picture in a pack, in place of a drawn face."`
}

type objectiveFile struct {
	ID             text                       `key:"id" doc:"What events call it."`
	Side           text                       `key:"side" required:"" names:"side" doc:"The side whose team it pays."`
	Kind           document.Value[rules.Goal] `key:"kind" required:"" doc:"What has to happen to the ships."`
	Ships          names                      `key:"ships" names:"ship" doc:"By default, every enemy ship (destroy, capture) or every ship of the team. In a duel, pilots."`
	Count          number                     `key:"count" range:"1..200" doc:"How many of the ships it needs. By default all, or for hold one."`
	Area           document.Value[where]      `key:"area" range:"-999..999" names:"area" doc:"For escape and hold."`
	Points         number                     `key:"points" default:"0" range:"0..100000" doc:"Victory points, paid once."`
	PointsPerRound number                     `key:"points-per-round" default:"0" range:"0..10000" doc:"For hold: paid in every End phase."`
	ByRound        number                     `key:"by-round" range:"1..200" doc:"The last round in which it can be met. Protect and hold are judged then."`
	Decisive       flag                       `key:"decisive" default:"false" doc:"Meeting it wins the battle."`
	Text           text                       `key:"text" long:"" doc:"How the side sees it, in place of the usual wording."`

	System document.Value[rules.AimPoint] `key:"system" doc:"To destroy a duel's ship, it is enough to knock this out (CHASE-24)."`
}

type hullFile struct {
	BasedOn      text                   `key:"based-on" names:"hull" doc:"The hull whose figures it starts from. It is required, unless the id is that of a standard hull, which this then changes."`
	Name         text                   `key:"name" doc:"What players call it. By default, its id."`
	Class        number                 `key:"class" range:"1..8" doc:"Its size. A warship has this many batteries."`
	Cost         number                 `key:"cost" range:"0..9999" doc:"Its worth in victory points, before squadrons."`
	DamagePoints number                 `key:"damage-points" range:"1..9999" doc:"What it can take."`
	Speed        number                 `key:"speed" range:"0..16" doc:"In VU a round. With 0 it is a station."`
	Turns        number                 `key:"turns" range:"0..3" doc:"Turns a round."`
	Run          number                 `key:"run" range:"1..16" doc:"Straight hexes before each turn."`
	Shields      number                 `key:"shields" range:"0..99" doc:"Gunfire absorbed each round."`
	Armour       document.Value[armour] `key:"armour" range:"0..99" doc:"Fore, side and aft."`
	Turrets      number                 `key:"turrets" range:"0..20" doc:"Its rating against torpedoes and craft."`
	Parties      number                 `key:"parties" range:"0..20" doc:"Boarding parties."`
	Detection    number                 `key:"detection" range:"-100..100" doc:"Added to its scans."`
	Space        number                 `key:"space" range:"0..999" doc:"With no bay, one shuttle for every 5."`
	Batteries    names                  `key:"batteries" refers:"battery" doc:"Each a mount (fore, port, starboard, dorsal, all-round), after a weapon's id unless it is a cannon: light, lance or one of your own."`
	Tubes        number                 `key:"tubes" range:"0..20" doc:"Torpedoes in a salvo."`
	Bays         document.Value[[]int]  `key:"bays" range:"1..8" doc:"The Strength of each of up to four bays."`
	Squadrons    squadronList           `key:"squadrons" range:"0..1000" names:"craft" doc:"Its own squadrons. By default, its faction's."`
	RamBonus     number                 `key:"ram-bonus" range:"0..99" doc:"Added to the damage of its rams."`
	Regrowth     number                 `key:"regrowth" range:"0..99" doc:"Damage points healed each round."`
	Civilian     flag                   `key:"civilian" doc:"It may have fewer batteries than its class."`
	Hold         flag                   `key:"hold" doc:"It has a cargo hold."`
	ShortRange   flag                   `key:"short-range" doc:"It cannot jump."`
	Art          text                   `key:"art" refers:"picture" doc:"A picture in a pack: the ship from above, with its bow to the right."`
}

type craftFile struct {
	BasedOn         text                            `key:"based-on" names:"craft" doc:"The craft whose figures it starts from. It is required, unless the id is that of a standard craft, which this then changes."`
	Name            text                            `key:"name" doc:"What players call it. By default, its id."`
	Role            document.Value[rules.CraftRole] `key:"role" doc:"What it is for."`
	Rating          number                          `key:"rating" range:"-50..50" doc:"Added to its tests."`
	Manoeuvrability number                          `key:"manoeuvrability" range:"-50..50" doc:"Used as its rating if it has none."`
	Speed           number                          `key:"speed" range:"1..20" doc:"In VU a round."`
	Size            number                          `key:"size" range:"1..99" doc:"Craft in a squadron."`
	Durable         flag                            `key:"durable" doc:"It loses one craft fewer after a battle."`
	Art             text                            `key:"art" refers:"picture" doc:"A picture in a pack: one craft from above, with its nose to the right."`
	Chase           profileFile                     `key:"chase" doc:"How it flies and fights in a chase."`
}

type (
	place     [2]int
	boardSize [2]int
	area      [2]place
	armour    [3]int
)

func (place) Shape() string     { return "a hex: exactly two whole numbers, [column, row]" }
func (boardSize) Shape() string { return "two whole numbers, [columns, rows]" }
func (area) Shape() string      { return "two corner hexes, [[column, row], [column, row]]" }
func (armour) Shape() string    { return "three whole numbers, [fore, side, aft]" }

func (p place) hex() hex.Hex { return hex.At(p[0], p[1]) }
