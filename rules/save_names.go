package rules

import "reflect"

// allSteps lists the steps that a save may be waiting on. A step whose meaning changes takes a new
// name, so that old saves restart their phase instead of misreading it.
var allSteps = []step{
	beginPhase{}, initiative{}, review{}, triggerChoice{}, ambushes{}, contactChoice{}, firstSight{},
	sheet{}, navigate{}, orderCheck{}, navigatorCheck{}, engineerCheck{},
	coast{}, alternate{}, wholeMove{}, helmChoice{}, featCheck{}, travel{},
	asteroidCheck{}, minefield{}, mineFlak{}, wingHazard{},
	ramCheck{}, ramLooms{}, collision{}, braceChoice{}, braceCheck{},
	grappleChoice{}, grappleCheck{}, melee{}, raid{}, shuttleRun{},
	targeting{}, openFire{}, shot{}, blow{}, critical{}, lot{}, explosion{}, holdFire{},
	runSalvos{}, salvoRuns{}, salvoSeeks{}, salvoFlak{}, salvoLooms{}, salvoAttack{},
	flightOrders{}, readying{}, wingFlies{}, runGauntlet{}, pounceChoice{}, pressAttacks{}, breakOff{},
	takeStock{}, pressOnChoice{}, endFlight{}, spareDeck{}, homeward{}, landing{},
	dogfight{}, turretFire{}, bombsLoom{}, bombing{}, assault{},
	sortieCheck{}, stanceChoice{}, engagement{}, takeLosses{}, lossChoice{},
	craftFlak{}, bombingRun{}, strikeFlak{}, boatsLand{},
	burnAndTend{}, medicCheck{}, refit{}, judgement{}, verdict{},
	openChase{}, flyOn{}, chaseRound{}, beginStage{}, endChaseRound{}, thrillRoll{}, thrillLot{}, diveChoice{},
	declarations{}, declare{}, terrainRoll{}, robotRoll{}, strain{}, stuntRoll{}, fireChoice{},
	attackRoll{}, dodgeRoll{}, shove{}, damageRoll{}, systemsRoll{}, holdUp{}, breakUp{}, ignite{}, burn{},
	contest{}, gainChoice{}, headOn{}, ambush{}, missileJam{},
	runChoice{}, openRun{}, runLeg{}, flakRoll{}, flakBurst{}, releaseStrike{}, strikeRoll{}, knockOut{}, getOut{},
}

var allCommands = []Command{
	Done{}, Concede{}, Answer{}, Standing{}, Choose{}, Assign{}, Reveal{}, Plan{}, Post{}, Appoint{}, Muster{}, CutLoose{},
	Move{}, Attempt{}, Ram{}, Grapple{}, Aim{}, AimAt{}, Torpedoes{}, Raid{},
	Launch{}, Ready{}, ReadySquadrons{}, Fly{}, Attack{}, Release{}, Detach{}, Recall{}, Sacrifice{},
	Dive{}, Declaration{}, Split{}, Fire{}, Gain{},
}

// commandName is the command's exported Go name, which like a name in a save never changes.
func commandName(c Command) string { return reflect.TypeOf(c).Name() }
