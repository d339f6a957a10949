package maps

import (
	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// campaignVersion is the newest version of the campaign format.
const campaignVersion = 1

// These structs are the campaign format. A mission's battle is written with a scenario's own tables.

type campaignFile struct {
	Format       number                              `key:"format" required:"" range:"1..1" doc:"The version of the format."`
	Name         text                                `key:"name" required:"" doc:"The campaign's title."`
	Briefing     text                                `key:"briefing" long:"" doc:"What players read before they begin."`
	First        names                               `key:"first" names:"mission" doc:"The missions offered at the start. By default, the first in the file."`
	HullsForSale names                               `key:"hulls-for-sale" names:"hull" doc:"What the yard builds. By default, every standard hull that moves."`
	CraftForSale names                               `key:"craft-for-sale" names:"craft" doc:"The squadrons that can be bought. By default, every standard type."`
	Fleets       []document.Value[campaignFleetFile] `key:"fleet" required:"" doc:"The fleet of each player: one or two."`
	Missions     []document.Value[missionFile]       `key:"mission" doc:"A battle, and where its result leads."`
	Patrol       document.Value[patrolFile]          `key:"patrol" doc:"In place of missions, it makes the campaign an endless patrol of generated ones."`
	Hulls        document.Table[hullFile]            `key:"hull" doc:"Hulls of your own, for the fleets and every mission."`
	Craft        document.Table[craftFile]           `key:"craft" doc:"Craft types of your own, for the fleets and every mission."`
}

type campaignFleetFile struct {
	ID      text                               `key:"id" required:"" doc:"The id of its side in every mission."`
	Name    text                               `key:"name" doc:"What players call it. By default, its id."`
	Faction text                               `key:"faction" names:"faction" doc:"By default, the player chooses."`
	Credits number                             `key:"credits" default:"100" range:"0..100000" doc:"What it has to spend at the start."`
	Wealth  number                             `key:"wealth" default:"50" range:"1..90" doc:"The target of its Acquisition and Upkeep tests at the start."`
	Relief  text                               `key:"relief" names:"hull" doc:"A hull that it is given whenever it has no crewed ship left. By default, that ends the campaign."`
	Ships   []document.Value[campaignShipFile] `key:"ship" required:"" doc:"Up to twelve ships. The first is the flagship."`
}

type campaignShipFile struct {
	Name      text                          `key:"name" required:"" doc:"The ship's name."`
	Hull      text                          `key:"hull" required:"" names:"hull" doc:"A standard hull, or one of your own. Not a station."`
	Faction   text                          `key:"faction" names:"faction" doc:"Whose hull it is. By default, the fleet's."`
	Crew      document.Value[rules.Quality] `key:"crew" default:"average" doc:"The quality at which its crew was hired."`
	Wardens   flag                          `key:"wardens" default:"false" doc:"Elite troops aboard, with a Leadership of their own (LEAD-2)."`
	Damage    number                        `key:"damage" default:"0" range:"0..9999" doc:"Damage points already lost."`
	Squadrons squadronList                  `key:"squadrons" range:"0..1000" names:"craft" doc:"Craft id = number of squadrons. By default, the hull's own."`
	Officers  []document.Value[officerFile] `key:"officer" doc:"Up to eight people who serve at stations, lead wings and fly duels."`
}

type missionFile struct {
	ID   text                              `key:"id" required:"" doc:"What other missions call it."`
	Uses document.Value[[]rules.CraftRole] `key:"uses" doc:"Support, aeronautica or both: ships that carry them add to military and trade tasks."`

	Name            text                            `key:"name" required:"" doc:"The mission's title."`
	Briefing        text                            `key:"briefing" long:"" doc:"What players read before they choose it."`
	Rounds          number                          `key:"rounds" default:"12" range:"1..200" doc:"As in a scenario."`
	Dogfight        document.Value[rules.Mode]      `key:"dogfight" default:"percentile" doc:"As in a scenario."`
	ReassignCrew    flag                            `key:"reassign-crew" default:"true" doc:"As in a scenario."`
	SquadronsReturn flag                            `key:"squadrons-return" default:"false" doc:"As in a scenario."`
	Board           document.Value[boardFile]       `key:"board" doc:"The space in which the battle is fought."`
	Chase           document.Value[chaseFile]       `key:"chase" doc:"In place of board, it makes the mission a duel."`
	Sides           []document.Value[sideFile]      `key:"side" doc:"The other sides. One with a fleet's id gives that fleet a team, a briefing, decoys or lent ships."`
	Objectives      []document.Value[objectiveFile] `key:"objective" doc:"What the sides are paid for. They cannot name a fleet's ships."`
	Events          []document.Value[eventFile]     `key:"event" doc:"Messages and reinforcements. Each fires once."`
	Rules           document.Value[houseFile]       `key:"rules" doc:"House rules, as in a scenario."`

	Deploy []document.Value[deployFile] `key:"deploy" required:"" doc:"Where a fleet starts: one for each fleet, in their order."`
	Tasks  []document.Value[taskFile]   `key:"task" doc:"What a victory earns in achievement points."`
	Won    document.Value[outcomeFile]  `key:"won" doc:"What follows a victory."`
	Lost   document.Value[outcomeFile]  `key:"lost" doc:"What follows a defeat."`
	Drawn  document.Value[outcomeFile]  `key:"drawn" doc:"What follows a draw. By default, the same as a defeat."`
}

// scenario returns the keys that a mission shares with a scenario.
func (m *missionFile) scenario(c *campaignFile) *scenarioFile {
	return &scenarioFile{
		Name: m.Name, Briefing: m.Briefing, Rounds: m.Rounds, Dogfight: m.Dogfight, ReassignCrew: m.ReassignCrew, SquadronsReturn: m.SquadronsReturn,
		Board: m.Board, Chase: m.Chase, Sides: m.Sides, Objectives: m.Objectives, Events: m.Events, Rules: m.Rules, Hulls: c.Hulls, Craft: c.Craft,
	}
}

type deployFile struct {
	Area   document.Value[area] `key:"area" range:"-999..999" doc:"Two corner hexes. The fleet forms up around the middle. Not in a duel."`
	Facing text                 `key:"facing" default:"e" names:"facing" doc:"One of e, ne, nw, w, sw, se, or spelled out."`
	Most   number               `key:"most" range:"1..12" doc:"How many ships may sail: by default twelve. In a duel, how many pilots fly: by default two."`
	Craft  text                 `key:"craft" names:"craft" default:"fury" doc:"In a duel, what they fly if the fleet has no fighters."`
}

type taskFile struct {
	Kind   document.Value[TaskKind] `key:"kind" required:"" doc:"Support craft and aeronautica help only with military and trade tasks."`
	Text   text                     `key:"text" required:"" doc:"What is achieved."`
	Points number                   `key:"points" default:"0" range:"0..10000" doc:"Achievement points."`
}

type outcomeFile struct {
	Text    text                               `key:"text" long:"" doc:"What the after-action report says."`
	Next    names                              `key:"next" names:"mission" doc:"The missions offered next. With none the campaign ends: won after a victory, and otherwise lost."`
	Credits number                             `key:"credits" default:"0" range:"0..100000" doc:"A reward, on top of what points earn."`
	Wealth  number                             `key:"wealth" default:"0" range:"-50..50" doc:"A change to Wealth, on top of what points earn."`
	Yard    flag                               `key:"yard" default:"true" doc:"Whether the next port can repair ships and trade in hulls."`
	Ships   []document.Value[campaignShipFile] `key:"ship" doc:"Ships that join the fleet."`
}

type patrolFile struct {
	Enemies  names  `key:"enemies" names:"faction" doc:"The factions that it meets. By default, all but the first fleet's."`
	Strength number `key:"strength" default:"85" range:"20..200" doc:"The enemy in the middle one of three missions, as a percentage of the fleets' worth."`
	Rivals   flag   `key:"rivals" default:"false" doc:"Two fleets fight each other, and not side by side."`
}
