package tutorial

import (
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
)

var lessons = []lesson{
	{"tutorial-gunnery", []goal{
		{"Move your ship", did(rules.EventMoved), []tip{
			{rules.AskOrders, nil, "A round opens with a roll for initiative, whose winner moves last, and then runs along the top of the screen. Your crew need no orders yet. A white ring marks what to choose next: here, the gold button, always a sensible default.", []string{"Give the orders"}},
			{rules.AskMove, wonInitiative, "Ships cannot stand still, and a VU is one hex. Where you could be hit, a lit hex shows the forecast: the damage to expect there. Point at a hex for its card, click it, and then click the way to face if you are asked.", nil},
			{rules.AskMove, nil, "A VU is one hex. Where you could be hit, a lit hex shows the forecast: the damage to expect, up to the worst that the raider can do when it moves after you. Point at a hex for its card, click it, and then click the way to face if you are asked.", nil},
		}},
		{"Fire on the raider", rolled(dice.ForShot), []tip{
			{rules.AskTargets, aimed, "The gold line shows how many batteries are aimed. Nothing is rolled until you open fire, so Undo can still take it back.", []string{"Open fire", "Fire at will"}},
			{rules.AskTargets, hasTarget, "The tinted hexes are those that your guns cover. Point at the raider to see your exact odds, and click it to aim.", nil},
		}},
		{"Destroy it", enemySuffered(rules.EventDestroyed), []tip{
			{rules.AskOrders, wonInitiative, "You won this round's initiative, so you will move last, and see where the raider has gone. Give the orders.", []string{"Give the orders"}},
			{rules.AskOrders, nil, "The raider won this round's initiative, so it will move last, and see where you have gone. Give the orders.", []string{"Give the orders"}},
			{rules.AskMove, wonInitiative, "You have the initiative: the raider has moved, so only the dice can upset the forecast. Most guns fire to the side, and armour is thinnest astern. Look for a hex whose card deals much and takes little.", nil},
			{rules.AskMove, nil, "The raider has the initiative and moves after you, so the forecast is a range: the larger figure is the worst that it can do. Point at it to see its reach. Most guns fire to the side, so end close and side on to where it can go.", nil},
			{rules.AskTargets, hasTarget, "Fire at will gives every gun its best target. Shields soak up damage first, and come back each round, so hit hard all at once.", []string{"Fire at will", "Open fire"}},
		}},
	}},
	{"tutorial-stations", []goal{
		{"Angle your shields", rolled(dice.ForAngleFore, dice.ForAnglePort, dice.ForAngleStarboard, dice.ForAngleAft), []tip{
			{rules.AskOrders, angling, "The green bow shows the arc. End your move with it toward the guns. Give the orders.", []string{"Give the orders"}},
			{rules.AskOrders, nil, "Left alone, a crew plays safe. It does better if you guess where the fire will come from. Open Engineer and choose Angle fore. " + words.Effect(nil, rules.EngAngleFore), []string{"Angle fore", "Engineer"}},
		}},
		{"Try to evade", rolled(dice.ForEvade), []tip{
			{rules.AskMove, nil, "A pilot may try one feat before moving. " + words.Effect(nil, rules.Evade) + " Choose Evade when those who fire at you are further off than your own target, or as now you have none.", []string{"Evade"}},
		}},
		{"Jam the fort", rolled(dice.ForJamming), []tip{
			{rules.AskOrders, jamming, "Stations keep their orders, so the jam stands until you change it. Does the angle still suit where you are going? Then give the orders.", []string{"Give the orders"}},
			{rules.AskOrders, canJam, "Left alone, your navigator marks the nearest enemy for your guns. Against a ship that outguns you, choose Jam under Navigator: " + words.Effect(nil, rules.NavJam), []string{"Jam Gallows", "Navigator"}},
			{rules.AskMove, nil, "Close the range: a jam does not reach far. " + words.Effect(nil, dice.Raking) + " The forecast counts all of this.", nil},
			{rules.AskTargets, firingWild, "An evading ship shoots badly, so choose Charge and hold fire. " + words.Effect(nil, dice.Charged), []string{"Hold fire", "Charge"}},
			{rules.AskTargets, hasTarget, "Point at the fort. The card lists what adds to your chance, and to the damage of each hit.", []string{"Fire at will", "Open fire"}},
		}},
	}},
	{"tutorial-ramming", []goal{
		{"Give a special order", rolled(dice.ForLockOn, dice.ForFullAhead, dice.ForHardTurn, dice.ForRetros), []tip{
			{rules.AskOrders, planned(rules.NoOrder), "A special order needs a Leadership check, and trades one thing for another. Open Special order and choose Lock on. " + words.Effect(nil, rules.LockOn), []string{"Lock on", "Special order"}},
			{rules.AskOrders, nil, "The order is only planned so far. Give the orders to roll for it.", []string{"Give the orders"}},
		}},
		{"Launch torpedoes", did(rules.EventSalvo), []tip{
			{rules.AskMove, nil, "Torpedoes leave from the bow, so keep it pointed at a hulk. The gold button will do that.", []string{"Engage", "Close in"}},
			{rules.AskTargets, nil, "Torpedoes ignore shields, but run straight and attack the first ship that they pass, friend or foe. Open Torpedoes, point at a heading to see its track, and launch.", []string{"Dead ahead", "Torpedoes"}},
		}},
		{"Ram a hulk", did(rules.EventRammed), []tip{
			{rules.AskOrders, planned(rules.FullAhead), "The outline on the board shows how far you will go. If a hulk is on that line, give the orders.", []string{"Give the orders"}},
			{rules.AskOrders, nil, "Only a ship at Full ahead can ram, and it cannot turn. If a hulk is dead ahead, choose that order. If not, give none, and line up first.", []string{"Full ahead", "Special order"}},
			{rules.AskMove, canRam, words.Effect(nil, dice.RamValue) + " It hurts you too. Point at Ram for the odds, and then click it.", []string{"Ram"}},
			{rules.AskMove, nil, "There is nothing to ram from here. End this move facing straight at a hulk, and no more than a move away.", nil},
		}},
	}},
	{"tutorial-carriers", []goal{
		{"Launch a strike", launched(rules.MissionStrike), []tip{
			{rules.AskOrders, nil, "A carrier's squadrons fly in the Flight phase, after moving and gunnery. Take the gold button until you get there.", []string{"Give the orders"}},
			{rules.AskFlight, deckCan(ai.SuggestStrike), "The flight deck, on the right, shows which squadrons are ready. Launch a strike: the bombers go, with fighters to take their losses. Build a wing lets you pick them yourself.", []string{"Launch a strike"}},
		}},
		{"Attack a ship with it", did(rules.EventAttacked), []tip{
			{rules.AskFlight, wingToFly, "A wing turns freely, and has fuel for a few rounds. If the tender has brackets round it, point at it for the odds and click it to attack. If not, fly towards it.", []string{"Attack Mother", "Close in"}},
		}},
		{"Put up a patrol", launched(rules.MissionPatrol), []tip{
			{rules.AskFlight, deckCan(ai.SuggestGuard), "A patrol flies itself: it stays with the carrier, attacks craft and torpedoes that enter its zone, and stops enemy interceptors spotting it for their guns. Select Patience if you need to, and choose Patrol: another strike would take its fighters.", []string{"Patrol", "Patience"}},
			{rules.AskFlight, nil, "No fighters can launch now. End the flight: attacks are made, and an idle deck readies more squadrons for next round.", []string{"End flight"}},
		}},
	}},
	{"tutorial-squadron", []goal{
		{"Give the group an order", followerRolled(dice.ForLockOn, dice.ForFullAhead, dice.ForHardTurn, dice.ForRetros), []tip{
			{rules.AskOrders, planned(rules.NoOrder), "Ships of one group can take one order, and each rolls for it. Open Group order and choose Full ahead, to close the range.", []string{"Full ahead", "Group order"}},
		}},
		{"Put your gunner to work", officerRolled, []tip{
			{rules.AskOrders, officerIdle, "An officer rolls her own skill in place of the crew's. Open Crew and then Officers, and make Mara Quill a gunner.", []string{"Gunner", "Officers", "Crew"}},
			{rules.AskOrders, nil, "She keeps that station until you move her, and casualties can fall on her there. Give the orders.", []string{"Close", "Give the orders"}},
			{rules.AskMove, nil, "Switch on As a group and move the leader: the other follows. For a second opinion at any time, Hint says what a captain would do, and why.", []string{"As a group"}},
		}},
		{"Hit what you aim at", aimedHit, []tip{
			{rules.AskTargets, yetToPickSystem, "Aimed fire gives up damage to knock something out: guns or bays on a big ship that will last, engines on one that you mean to board. Open Aim at, and choose Bays.", []string{"Bays", "Aim at"}},
			{rules.AskTargets, hasTarget, "Now fire. The aim lasts for this round only.", []string{"Fire at will", "Open fire"}},
		}},
	}},
	{"tutorial-chase", []goal{
		{"Declare a manoeuvre", did(rules.EventDeclared), []tip{
			{rules.AskDeclare, nil, "Each card is a manoeuvre, with your chance of winning this round's contest. Those that let you shoot fly worse. Choose a card, and confirm with the gold button.", nil},
		}},
		{"Win a contest", wonContest, nil},
		{"Shoot a bandit down", enemySuffered(rules.EventOut), []tip{
			{rules.AskFire, nil, "Each card is a weapon, with its chance to do harm after the dodge. Missiles are for long range; guns want you close.", nil},
			{rules.AskDeclare, nil, "Close the range, and then choose a manoeuvre that lets you attack. Point at a card to see what it gains and costs.", nil},
		}},
	}},
}

// generalTips answer any question for which no goal has advice.
var generalTips = []tip{
	{rules.AskOrders, nil, "No special order is needed this round.", []string{"Give the orders"}},
	{rules.AskMove, nil, "Click a lit hex to move there, or take the gold button's course.", nil},
	{rules.AskGrapple, nil, "A ship that ends its move alongside an enemy may board it. The card gives the odds.", []string{"Keep clear"}},
	{rules.AskTargets, nil, "Click an enemy to aim at it, or let the gold button decide.", []string{"Fire at will", "Open fire", "Hold fire"}},
	{rules.AskFlight, wingToFly, "Click an enemy to attack it with this wing, or a lit hex to fly there.", nil},
	{rules.AskFlight, nil, "Nothing more needs to fly this round.", []string{"End flight"}},
	{rules.AskGain, nil, "You out-flew them. Spend the win on closing the range, which makes guns hit, or on Advantage: from their tail you can shoot and they cannot.", nil},
	{rules.AskBrace, nil, "Bracing softens this blow, at a cost to your guns next round: the card has the figures. The gold button is the better bet.", nil},
	{rules.AskIntercept, nil, "Enemy craft are passing your fighters. The card shows how a fight would go.", nil},
	{rules.AskPressOn, nil, "Fighters have thinned your strike, and the turrets are still to come. Press on, or turn home and keep the survivors for a bigger one.", nil},
}

const fallbackTip = "Point at anything to see what it does. The gold button is a safe choice."
