package rules

import (
	"encoding/json"
	"reflect"
	"strconv"

	"voidwake/rules/internal/named"
)

// allSteps lists the steps that a save may be waiting on. A step whose meaning changes takes a new
// name, so that old saves restart their phase instead of misreading it.
var allSteps = []step{
	beginPhase{}, initiative{}, review{}, dilemma{}, ambushes{}, assignment{}, firstSight{},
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
	sortie{}, stanceChoice{}, engagement{}, takeLosses{}, lossChoice{},
	craftFlak{}, bombingRun{}, strikeFlak{}, boatsLand{},
	burnAndTend{}, medicCheck{}, refit{}, judgement{}, verdict{},
	openChase{}, flyOn{}, chaseRound{}, beginStage{}, endChaseRound{}, thrillRoll{}, thrillLot{}, diveChoice{},
	declarations{}, declare{}, terrainRoll{}, robotRoll{}, strain{}, stuntRoll{}, fireChoice{},
	attackRoll{}, dodgeRoll{}, shove{}, damageRoll{}, systemsRoll{}, holdUp{}, breakUp{}, ignite{}, burn{},
	contest{}, gainChoice{}, headOn{}, ambush{}, missileJam{},
	runChoice{}, openRun{}, runLeg{}, flakRoll{}, flakBurst{}, release{}, strikeRoll{}, knockOut{}, getOut{},
}

var allCommands = []Command{
	Done{}, Concede{}, Answer{}, Standing{}, Choose{}, Assign{}, Reveal{}, Plan{}, Post{}, Appoint{}, Muster{}, CutLoose{},
	Move{}, Attempt{}, Ram{}, Grapple{}, Aim{}, AimAt{}, Torpedoes{}, Raid{},
	Launch{}, Ready{}, ReadySquadrons{}, Fly{}, Attack{}, Release{}, Detach{}, Recall{}, Sacrifice{},
	Dive{}, Declaration{}, Split{}, Fire{}, Gain{},
}

// commandName is the command's exported Go name, which like a name in a save never changes.
func commandName(c Command) string { return reflect.TypeOf(c).Name() }

// Input is one answer to a prompt: a command, or with none a roll.
type Input struct {
	Command Command
	Roll    int
}

// Play gives an input to [Battle.Do] or [Battle.Supply].
func (b *Battle) Play(in Input, log *Log) error {
	if in.Command != nil {
		return b.Do(in.Command, log)
	}
	return b.Supply(in.Roll, log)
}

// MarshalJSON implements [json.Marshaler].
func (in Input) MarshalJSON() ([]byte, error) {
	if in.Command == nil {
		return json.Marshal(in.Roll)
	}
	return named.Encode(in.Command, commandName)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (in *Input) UnmarshalJSON(data []byte) error {
	roll, err := strconv.Atoi(string(data))
	if *in = (Input{Roll: roll}); err != nil {
		in.Command, err = named.Decode(data, allCommands, commandName)
	}
	return err
}
