package maps

import (
	"slices"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// campaignVersion is the newest version of the campaign format.
const campaignVersion = 1

// CampaignFormat describes the keys of a campaign file. It is shared, and must not be changed.
func CampaignFormat() *document.Key { return campaignFormat() }

var campaignFormat = sync.OnceValue(document.Describe[campaignFile])

// These structs are the campaign format. A mission's battle is written with a scenario's own tables.

type campaignFile struct {
	Format       number                              `key:"format" required:"" range:"1..1" doc:"The version of the format."`
	Name         text                                `key:"name" required:"" doc:"The campaign's title."`
	Packs        names                               `key:"packs" doc:"The ids of the packs whose weapons, factions, hulls, craft and pictures it uses."`
	Briefing     text                                `key:"briefing" long:"" doc:"What players read before they begin."`
	First        names                               `key:"first" names:"mission" doc:"The interludes played and the missions offered at the start. By default, the first mission in the file."`
	HullsForSale names                               `key:"hulls-for-sale" names:"hull" doc:"What the yard builds. By default, every standard hull that moves."`
	CraftForSale names                               `key:"craft-for-sale" names:"craft" doc:"The squadrons that can be bought. By default, every standard type."`
	Fleets       []document.Value[campaignFleetFile] `key:"fleet" required:"" doc:"The fleet of each player: one or two."`
	Missions     []document.Value[missionFile]       `key:"mission" doc:"A battle, and where its result leads."`
	Interludes   []document.Value[interludeFile]     `key:"interlude" doc:"A scene between missions."`
	Characters   document.Table[characterFile]       `key:"character" doc:"People who speak, in any mission or interlude. One who shares an officer's name is that officer."`
	Flags        flagTable                           `key:"flags" range:"-1000000..1000000" names:"flag" doc:"Flag = its value at the start, where that is not 0."`
	Patrol       document.Value[patrolFile]          `key:"patrol" doc:"In place of missions, it makes the campaign an endless patrol of generated ones."`
	designs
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
	Missions  number                        `key:"missions" default:"0" range:"0..999" doc:"Missions that its crew has served, toward promotion."`
	Refits    names                         `key:"refits" names:"refit" doc:"Up to two refits that it already has."`
	Wardens   flag                          `key:"wardens" default:"false" doc:"Elite troops aboard, with a Leadership of their own (LEAD-2)."`
	Damage    number                        `key:"damage" default:"0" range:"0..9999" doc:"Damage points already lost."`
	Squadrons squadronList                  `key:"squadrons" range:"0..1000" names:"craft" doc:"Craft id = number of squadrons. By default, the hull's own."`
	Officers  []document.Value[officerFile] `key:"officer" doc:"Up to eight people who serve at stations, lead wings and fly duels."`
}

type missionFile struct {
	ID       text                              `key:"id" required:"" doc:"What other missions call it."`
	If       []document.Value[conditionFile]   `key:"if" doc:"It is offered only if these conditions all hold as the fleet makes port."`
	Scenario text                              `key:"scenario" doc:"A scenario file in or below the campaign's folder, which holds its battle."`
	Uses     document.Value[[]rules.CraftRole] `key:"uses" doc:"Support, aeronautica or both: ships that carry them add to military and trade tasks."`

	Name            text                            `key:"name" doc:"The mission's title. It needs one, unless its scenario file gives it."`
	Briefing        text                            `key:"briefing" long:"" doc:"What players read before they choose it."`
	Rounds          number                          `key:"rounds" default:"12" range:"1..200" doc:"As in a scenario."`
	Dogfight        document.Value[rules.Mode]      `key:"dogfight" default:"percentile" doc:"As in a scenario."`
	ReassignCrew    flag                            `key:"reassign-crew" default:"true" doc:"As in a scenario."`
	SquadronsReturn flag                            `key:"squadrons-return" default:"false" doc:"As in a scenario."`
	Board           document.Value[boardFile]       `key:"board" doc:"The space in which the battle is fought."`
	Chase           document.Value[chaseFile]       `key:"chase" doc:"In place of board, it makes the mission a duel."`
	Sides           []document.Value[sideFile]      `key:"side" doc:"The other sides. One with a fleet's id gives that fleet a team, a briefing, decoys or lent ships."`
	Objectives      []document.Value[objectiveFile] `key:"objective" doc:"What the sides are paid for."`
	Events          []document.Value[eventFile]     `key:"event" doc:"What happens in the course of the battle."`
	Areas           document.Table[areaFile]        `key:"area" doc:"Parts of the board, by id."`
	Characters      document.Table[characterFile]   `key:"character" doc:"People who speak only in this mission."`
	Rules           document.Value[houseFile]       `key:"rules" doc:"House rules, as in a scenario."`

	Deploy []document.Value[deployFile] `key:"deploy" doc:"Where a fleet starts: one for each fleet, in their order. With a scenario file and none, a fleet takes the place of its side's ships."`
	Tasks  []document.Value[taskFile]   `key:"task" doc:"What a victory earns in achievement points."`
	Won    document.Value[outcomeFile]  `key:"won" doc:"What follows a victory."`
	Lost   document.Value[outcomeFile]  `key:"lost" doc:"What follows a defeat."`
	Drawn  document.Value[outcomeFile]  `key:"drawn" doc:"What follows a draw. By default, the same as a defeat."`

	flags    flagTable // its scenario file's
	relieves bool      // the fleets take the place of their sides' ships in that file
	relieved []string  // the names and groups of those ships
}

// scenario returns the keys that a mission shares with a scenario, less the designs.
func (m *missionFile) scenario(c *campaignFile) *scenarioFile {
	cast := slices.DeleteFunc(slices.Clone(c.Characters), func(who document.Entry[characterFile]) bool { return m.Characters.Find(who.ID) != nil })
	return &scenarioFile{
		Areas: m.Areas, Characters: append(cast, m.Characters...),
		Name: m.Name, Briefing: m.Briefing, Rounds: m.Rounds, Dogfight: m.Dogfight, ReassignCrew: m.ReassignCrew, SquadronsReturn: m.SquadronsReturn,
		Board: m.Board, Chase: m.Chase, Sides: m.Sides, Objectives: m.Objectives, Events: m.Events, Rules: m.Rules,
	}
}

type deployFile struct {
	Area   document.Value[where] `key:"area" range:"-999..999" names:"area" doc:"The fleet forms up around its middle. Not in a duel."`
	Facing text                  `key:"facing" default:"e" names:"facing" doc:"One of e, ne, nw, w, sw, se, or spelled out."`
	Most   number                `key:"most" range:"1..12" doc:"How many ships may sail: by default twelve. In a duel, how many pilots fly: by default two."`
	Craft  text                  `key:"craft" names:"craft" default:"fury" doc:"In a duel, what they fly if the fleet has no fighters."`
}

type taskFile struct {
	Kind   document.Value[TaskKind] `key:"kind" required:"" doc:"Support craft and aeronautica help only with military and trade tasks."`
	Text   text                     `key:"text" required:"" doc:"What is achieved."`
	Points number                   `key:"points" default:"0" range:"0..10000" doc:"Achievement points."`
}

type outcomeFile struct {
	Text    text                               `key:"text" long:"" doc:"What the after-action report says."`
	Next    names                              `key:"next" names:"mission" doc:"The interludes played and the missions offered next. With no mission the campaign ends: won after a victory, and otherwise lost."`
	Speaker text                               `key:"speaker" names:"character" doc:"The character who says the text."`
	Set     flagTable                          `key:"set" range:"-1000000..1000000" names:"flag" doc:"Flag = its new value."`
	Add     flagTable                          `key:"add" range:"-1000000..1000000" names:"flag" doc:"Flag = what is added to it."`
	Credits number                             `key:"credits" default:"0" range:"0..100000" doc:"A reward, on top of what points earn."`
	Wealth  number                             `key:"wealth" default:"0" range:"-50..50" doc:"A change to Wealth, on top of what points earn."`
	Yard    flag                               `key:"yard" default:"true" doc:"Whether the next port can repair ships and trade in hulls."`
	Ships   []document.Value[campaignShipFile] `key:"ship" doc:"Ships that join the fleet."`
}

type interludeFile struct {
	ID      text                            `key:"id" required:"" doc:"What first and next call it."`
	Name    text                            `key:"name" doc:"Its title. By default, its id."`
	If      []document.Value[conditionFile] `key:"if" doc:"It is passed over unless these conditions all hold."`
	Speaker text                            `key:"speaker" names:"character" doc:"The character who says the text. By default, a narrator."`
	Text    text                            `key:"text" long:"" doc:"What is said first."`
	Lines   []document.Value[lineFile]      `key:"line" doc:"What is said after that, in order: up to 40."`
	Set     flagTable                       `key:"set" range:"-1000000..1000000" names:"flag" doc:"Flag = its new value, whatever is chosen."`
	Add     flagTable                       `key:"add" range:"-1000000..1000000" names:"flag" doc:"Flag = what is added to it, likewise."`
	Next    names                           `key:"next" names:"mission" doc:"Interludes to be played after it, and missions to add to those offered."`
	Ending  document.Value[Ending]          `key:"ending" default:"none" doc:"It ends the campaign in this way, whatever else was to come."`
	Choices []document.Value[answerFile]    `key:"choice" doc:"Up to six answers, of which the player gives one."`
}

type lineFile struct {
	Speaker text                            `key:"speaker" names:"character" doc:"By default, a narrator. The line of an officer who has fallen is left out."`
	Text    text                            `key:"text" required:"" long:"" doc:"What is said."`
	If      []document.Value[conditionFile] `key:"if" doc:"It is left out unless these conditions all hold."`
}

type answerFile struct {
	Text    text                               `key:"text" required:"" long:"" doc:"What the player picks."`
	If      []document.Value[conditionFile]    `key:"if" doc:"It is shown only if these conditions all hold."`
	Set     flagTable                          `key:"set" range:"-1000000..1000000" names:"flag" doc:"Flag = its new value."`
	Add     flagTable                          `key:"add" range:"-1000000..1000000" names:"flag" doc:"Flag = what is added to it."`
	Credits number                             `key:"credits" default:"0" range:"-100000..100000" doc:"What the first fleet gains. A price that it cannot pay bars the choice."`
	Ships   []document.Value[campaignShipFile] `key:"ship" doc:"Ships that join the first fleet."`
	Next    names                              `key:"next" names:"mission" doc:"In place of the interlude's own."`
}

type patrolFile struct {
	Enemies  names  `key:"enemies" names:"faction" doc:"The factions that it meets. By default, all but the first fleet's."`
	Strength number `key:"strength" default:"85" range:"20..200" doc:"The enemy in the middle one of three missions, as a percentage of the fleets' worth."`
	Rivals   flag   `key:"rivals" default:"false" doc:"Two fleets fight each other, and not side by side."`
}
