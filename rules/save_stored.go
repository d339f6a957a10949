package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// These structs are the save format. Each is converted to and from the engine's struct of the same
// shape, so a change to the engine that would change saves stops compiling here. Keep every tag, and
// give a new field a zero value that suits old saves.

type storedPosition struct {
	Round      int              `json:"round"`
	Phase      Phase            `json:"phase"`
	Sides      []storedSide     `json:"sides"`
	Ships      []storedShip     `json:"ships"`
	Contacts   []storedContact  `json:"contacts,omitempty"`
	Squadrons  []storedSquadron `json:"squadrons,omitempty"`
	Wings      []storedWing     `json:"wings,omitempty"`
	Salvos     []storedSalvo    `json:"salvos,omitempty"`
	Progress   []storedProgress `json:"objectives,omitempty"`
	Result     storedResult     `json:"result,omitzero"`
	Fired      []bool           `json:"events-fired,omitempty"`
	SpentMines []hex.Hex        `json:"spent-mines,omitempty"`
	Meetings   []meeting        `json:"meetings,omitempty"`
	Offered    []meeting        `json:"offered,omitempty"`
	Chase      *storedChase     `json:"chase,omitempty"`
	Script     storedScript     `json:"script,omitzero"`
}

type storedSide struct {
	Initiative   int    `json:"initiative"`
	OrdersFailed bool   `json:"orders-failed,omitzero"`
	Conceded     bool   `json:"conceded,omitzero"`
	Interception Policy `json:"interception,omitzero"`
	Engagement   Policy `json:"engagement,omitzero"`
	Losses       Policy `json:"losses,omitzero"`
	PressOn      Policy `json:"press-on,omitzero"`
	Runs         Policy `json:"runs,omitzero"`
}

type storedPiece struct {
	Side   SideID     `json:"side"`
	At     hex.Hex    `json:"at"`
	Facing hex.Facing `json:"facing"`
}

type storedShip struct {
	storedPiece
	storedCondition
	Crew   storedCrew   `json:"crew"`
	Orders storedOrders `json:"orders,omitzero"`
	Turn   storedTurn   `json:"this-round,omitzero"`
}

type storedCondition struct {
	Status       ShipStatus         `json:"status"`
	Due          int                `json:"due,omitzero"`
	DamagePoints int                `json:"damage-points"`
	Shields      int                `json:"shields"`
	Parties      int                `json:"parties"`
	Straight     int                `json:"straight"`
	Faults       [faultKinds]bool   `json:"faults,omitzero"`
	Fires        int                `json:"fires,omitzero"`
	BatteryOut   [MaxBatteries]bool `json:"battery-out,omitzero"`
	BayOut       [MaxBays]bool      `json:"bay-out,omitzero"`
	BayShutTill  [MaxBays]int       `json:"bay-shut-till,omitzero"`
	WasCrippled  bool               `json:"was-crippled,omitzero"`
	Loaded       bool               `json:"loaded,omitzero"`
	Magazine     int                `json:"magazine,omitzero"`
	Stowed       int                `json:"torpedoes-stowed,omitzero"`
	InHold       int                `json:"torpedoes-in-hold,omitzero"`
	JumpReady    bool               `json:"jump-ready,omitzero"`
	Prize        bool               `json:"prize,omitzero"`
	Grappling    ShipID             `json:"grappling" none:"allowed"`
	Boarders     int                `json:"boarders,omitzero"`
	HitInRound   int                `json:"hit-in-round,omitzero"`
	LastAttacker SideID             `json:"last-attacker" none:"allowed"`
	OfficerAway  [MaxOfficers]bool  `json:"officer-away,omitzero"`
	Recalled     bool               `json:"recalled,omitzero"`
	Defected     bool               `json:"defected,omitzero"`
	Allegiance   SideID             `json:"allegiance,omitzero"`
	Pardoned     bool               `json:"pardoned,omitzero"`
}

type storedCrew struct {
	Hands       int               `json:"hands"`
	Wounded     int               `json:"wounded,omitzero"`
	CaptainDown bool              `json:"captain-down,omitzero"`
	Leads       [roleCount]Lead   `json:"leads"`
	Vacated     [roleCount]bool   `json:"vacated,omitzero"`
	Duties      [MaxOfficers]Duty `json:"duties,omitzero"`
	OfficerDown [MaxOfficers]bool `json:"officer-down,omitzero"`
}

type storedOrders struct {
	Special   Order     `json:"special,omitzero"`
	Navigator NavAction `json:"navigator,omitzero"`
	Engineer  EngAction `json:"engineer,omitzero"`
	Mend      Fault     `json:"mend,omitzero"`
	Focus     Focus     `json:"focus,omitzero"`
	Brace     Policy    `json:"brace,omitzero"`
	Mark      Unit      `json:"mark,omitzero"`
}

type storedTurn struct {
	Order          Order              `json:"order,omitzero"`
	OrderRank      int                `json:"order-rank,omitzero"`
	Recovering     bool               `json:"recovering,omitzero"`
	BraceTried     bool               `json:"brace-tried,omitzero"`
	Braced         bool               `json:"braced,omitzero"`
	NewNavigator   bool               `json:"new-navigator,omitzero"`
	Solution       bool               `json:"solution,omitzero"`
	Plotted        bool               `json:"plotted,omitzero"`
	Flanking       bool               `json:"flanking,omitzero"`
	Attempted      bool               `json:"attempted,omitzero"`
	Evading        bool               `json:"evading,omitzero"`
	TightRun       bool               `json:"tight-turn,omitzero"`
	Moved          bool               `json:"moved,omitzero"`
	DaredAsteroids bool               `json:"dared-asteroids,omitzero"`
	Marked         Unit               `json:"marked,omitzero"`
	Angled         bool               `json:"angled,omitzero"`
	AngledTo       hex.Arc            `json:"angled-to,omitzero"`
	Charged        bool               `json:"charged,omitzero"`
	Fired          bool               `json:"fired,omitzero"`
	Jammed         bool               `json:"jammed,omitzero"`
	AimingAt       Fault              `json:"aiming-at,omitzero"`
	Aims           [MaxBatteries]Unit `json:"aims,omitzero"`
	DeckUsed       int                `json:"deck-used,omitzero"`
	Traffic        int                `json:"traffic,omitzero"`
	Operation      Mission            `json:"operation,omitzero"`
	Raiding        Unit               `json:"raiding,omitzero"`
	Silenced       bool               `json:"silenced,omitzero"`
}

type storedContact struct {
	storedPiece
	storedSignal
}

type storedSignal struct {
	Ship  ShipID `json:"ship" none:"allowed"`
	Moved bool   `json:"moved,omitzero"`
	Gone  bool   `json:"gone,omitzero"`
}

type storedSquadron struct {
	Craft     CraftID        `json:"craft"`
	Home      ShipID         `json:"home"`
	Status    SquadronStatus `json:"status"`
	Weak      bool           `json:"weak,omitzero"`
	Flying    CraftRole      `json:"flying,omitzero"`
	Hits      int            `json:"hits"`
	Torpedoes int            `json:"torpedoes,omitzero"`
	LostIn    int            `json:"lost-in,omitzero"`
}

type storedWing struct {
	storedPiece
	storedSortie
}

type storedSortie struct {
	Squadrons []SquadronID `json:"squadrons"`
	Lead      CraftID      `json:"lead"`
	Carrier   ShipID       `json:"carrier"`
	Officer   int          `json:"officer,omitzero"`
	Mission   Mission      `json:"mission"`
	Guard     ShipID       `json:"guard" none:"allowed"`
	Fuel      int          `json:"fuel,omitzero"`
	Returning bool         `json:"returning,omitzero"`
	Gone      bool         `json:"gone,omitzero"`
	Moved     bool         `json:"moved,omitzero"`
	Tethered  bool         `json:"tethered,omitzero"`
	Attacking bool         `json:"attacking,omitzero"`
	Stopped   bool         `json:"stopped,omitzero"`
	Quarry    Unit         `json:"quarry,omitzero"`
	Engaged   Unit         `json:"engaged,omitzero"`
}

type storedSalvo struct {
	storedPiece
	storedPayload
}

type storedPayload struct {
	Torpedoes int      `json:"torpedoes"`
	Warhead   Warhead  `json:"warhead"`
	BS        int      `json:"bs"`
	Launcher  Unit     `json:"launcher"`
	Launched  int      `json:"launched"`
	Ran       int      `json:"ran,omitzero"`
	Range     int      `json:"range"`
	Spared    []ShipID `json:"spared,omitempty"`
}

type storedProgress struct {
	Met       bool `json:"met,omitzero"`
	Points    int  `json:"points,omitzero"`
	Opened    bool `json:"opened,omitzero"`
	Cancelled bool `json:"cancelled,omitzero"`
}

type storedResult struct {
	Ending  Ending         `json:"ending"`
	Won     [MaxSides]bool `json:"won"`
	Trigger int            `json:"event,omitzero"`
}

type storedEvent struct {
	Kind     EventKind  `json:"kind"`
	Side     SideID     `json:"side" none:"allowed"`
	Secret   bool       `json:"secret,omitzero"`
	Actor    Unit       `json:"actor,omitzero"`
	Target   Unit       `json:"target,omitzero"`
	At       hex.Hex    `json:"at,omitzero"`
	Facing   hex.Facing `json:"facing,omitzero"`
	Path     hex.Path   `json:"path,omitzero"`
	Amount   int        `json:"amount,omitzero"`
	Shielded int        `json:"shielded,omitzero"`
	Armoured int        `json:"armoured,omitzero"`
	Braced   int        `json:"braced,omitzero"`
	Aimed    int        `json:"aimed,omitzero"`
	Excess   int        `json:"excess,omitzero"`
	Phase    Phase      `json:"phase,omitzero"`
	Cause    Cause      `json:"cause,omitzero"`
	Fault    Fault      `json:"fault,omitzero"`
	Role     Role       `json:"role,omitzero"`
	Duty     Duty       `json:"duty,omitzero"`
	Mission  Mission    `json:"mission,omitzero"`
	Terrain  Terrain    `json:"terrain,omitzero"`
	Chase    Detail     `json:"chase,omitzero"`
	Test     dice.Test  `json:"test,omitzero"`
}
