package maps

import (
	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// These structs are the part of the scenario format that tells a story.

type (
	// where is an area by its corners or by its id.
	where = document.OrID[area]
	// flagTable gives a number for each of some flags.
	flagTable = document.Value[document.Table[int]]
)

type areaFile struct {
	Name    text                    `key:"name" doc:"Drawn on the board, for every side. An area with no name is a secret."`
	Corners document.Value[area]    `key:"corners" range:"-999..999" doc:"The block between two hexes, inclusive."`
	Centre  document.Value[place]   `key:"centre" range:"-999..999" doc:"With radius, in place of corners: a disc."`
	Radius  number                  `key:"radius" range:"0..400" doc:"In VU."`
	Hexes   []document.Value[place] `key:"hexes" range:"-999..999" doc:"In place of corners: just these."`
}

type characterFile struct {
	Name     text `key:"name" doc:"What players call them. By default, their id."`
	Title    text `key:"title" doc:"Their rank or calling."`
	Faction  text `key:"faction" names:"faction" doc:"Whose uniform their portrait wears. By default, none."`
	Portrait text `key:"portrait" refers:"picture" doc:"A picture in a pack. By default, a face is drawn from the other keys."`
}

type ordersFile struct {
	Do       document.Value[rules.Task] `key:"do" default:"free" doc:"The task."`
	Ships    names                      `key:"ships" names:"ship" doc:"For attack, capture and escort."`
	Area     document.Value[where]      `key:"area" range:"-999..999" names:"area" doc:"For guard, and for flee, which without one makes for the nearest edge."`
	Via      []document.Value[place]    `key:"via" range:"-999..999" doc:"For route: up to 64 hexes, each to be passed within 1 VU."`
	Loop     flag                       `key:"loop" default:"false" doc:"For route: it starts again after the last hex."`
	Within   number                     `key:"within" default:"6" range:"1..400" doc:"For lurk: how near an enemy ship has to come, in VU."`
	Spare    names                      `key:"spare" names:"ship" doc:"Ships never to be attacked."`
	HoldFire flag                       `key:"hold-fire" default:"false" doc:"It attacks nothing."`
}

type newOrdersFile struct {
	For names `key:"for" required:"" names:"ship" doc:"The ships that get these orders."`
	ordersFile
}

type eventFile struct {
	ID        text                            `key:"id" doc:"What other events and reports call it."`
	Round     number                          `key:"round" range:"1..200" doc:"It fires as this round opens."`
	Destroyed text                            `key:"destroyed" names:"ship" doc:"It fires when this ship is destroyed, or this pilot is out."`
	Captured  text                            `key:"captured" names:"ship" doc:"It fires when this ship is captured."`
	Entered   document.Value[where]           `key:"entered" range:"-999..999" names:"area" doc:"It fires when a ship enters this area."`
	Side      text                            `key:"side" names:"side" doc:"With entered: whose ship. By default, anyone's."`
	If        []document.Value[conditionFile] `key:"if" doc:"Conditions that must all hold, alone or beside round, destroyed, captured or entered."`
	Every     number                          `key:"every" range:"1..200" doc:"It may fire again this many rounds after it last did."`
	actionsFile
	Choices []document.Value[choiceFile] `key:"choice" doc:"Two to four, of which the side that is told picks one."`
}

type choiceFile struct {
	Text text `key:"text" required:"" long:"" doc:"What the player picks."`
	actionsFile
}

type actionsFile struct {
	Message   text                            `key:"message" long:"" doc:"What players are told."`
	To        text                            `key:"to" names:"side" doc:"The side that sees the message. By default all, or for a choice the side that made it."`
	Speaker   text                            `key:"speaker" names:"character" doc:"The character who says it."`
	Set       flagTable                       `key:"set" range:"-1000000..1000000" names:"flag" doc:"Flag = its new value."`
	Add       flagTable                       `key:"add" range:"-1000000..1000000" names:"flag" doc:"Flag = what is added to it."`
	Reinforce names                           `key:"reinforce" names:"ship" doc:"Ships or pilots that stay out of the battle until then."`
	Terrain   document.Value[terrainFile]     `key:"terrain" doc:"Fills an area. A hex that holds a ship never turns to planet."`
	Reveal    names                           `key:"reveal" names:"ship" doc:"Hidden ships that are revealed."`
	Defect    document.Value[defectFile]      `key:"defect" doc:"Ships change side, crew and squadrons too. Nobody is paid."`
	Damage    document.Value[damageFile]      `key:"damage" doc:"Damage past shields and armour."`
	Withdraw  names                           `key:"withdraw" names:"ship" doc:"Ships that leave the battle."`
	Cancel    names                           `key:"cancel" names:"objective" doc:"Objectives that can no longer be met."`
	Open      names                           `key:"open" names:"objective" doc:"Objectives that are unknown, and pay nothing, until then."`
	Orders    []document.Value[newOrdersFile] `key:"orders" doc:"New orders."`
	Win       text                            `key:"win" names:"side" doc:"Ends the battle in this side's favour, with the message as its reason."`
}

type terrainFile struct {
	Area document.Value[where]         `key:"area" required:"" range:"-999..999" names:"area" doc:"Where."`
	To   document.Value[rules.Terrain] `key:"to" required:"" doc:"What it becomes."`
}

type defectFile struct {
	Ships names `key:"ships" required:"" names:"ship" doc:"Who."`
	To    text  `key:"to" required:"" names:"side" doc:"Their new side."`
}

type damageFile struct {
	Ships  names  `key:"ships" required:"" names:"ship" doc:"Who. In a duel, pilots."`
	Points number `key:"points" required:"" range:"1..9999" doc:"What each loses."`
}

type conditionFile struct {
	Round     number                          `key:"round" range:"1..200" doc:"It holds from this round on."`
	Flag      text                            `key:"flag" names:"flag" doc:"It holds while this flag is within the bounds, or with none is not 0."`
	Ships     names                           `key:"ships" names:"ship" doc:"It holds while the number of these that are so is within the bounds, or with none is all of them."`
	Are       document.Value[rules.Plight]    `key:"are" default:"present" doc:"With ships: what is asked of them."`
	In        document.Value[where]           `key:"in" range:"-999..999" names:"area" doc:"With ships: where they are, or last were."`
	AtLeast   number                          `key:"at-least" range:"-1000000..1000000" doc:"With flag or ships: the lower bound."`
	AtMost    number                          `key:"at-most" range:"-1000000..1000000" doc:"With flag or ships: the upper bound."`
	Objective text                            `key:"objective" names:"objective" doc:"It holds once this objective is met, or failed."`
	Is        document.Value[standing]        `key:"is" default:"met" doc:"With objective: which of the two."`
	After     text                            `key:"after" names:"event" doc:"It holds once this event has fired."`
	Rounds    number                          `key:"rounds" default:"0" range:"0..200" doc:"With after: this many rounds after the one in which it first did."`
	Any       []document.Value[conditionFile] `key:"any" doc:"It holds while any of these conditions does."`
	Not       document.Value[*conditionFile]  `key:"not" doc:"It holds while this condition does not."`
}

// standing is what a condition asks of an objective.
type standing uint8

const (
	met standing = iota
	failed
)

func (s standing) String() string { return map[standing]string{met: "met", failed: "failed"}[s] }
