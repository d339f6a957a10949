package battle

import (
	"testing"

	"voidwake/rules"
	"voidwake/scenes/internal/forecast"
)

func TestHexesAreToldApartWhenTheWorstIsTheWholeShipInAll(t *testing.T) {
	ship := new(rules.Ship)
	ship.DamagePoints = 44
	from := func(placed forecast.Damage) float64 {
		return heat(ship, forecast.Outlook{Placed: forecast.Toll{Damage: placed * forecast.Point}, Worst: forecast.Toll{Damage: 44 * forecast.Point}})
	}
	if safe, middling, deadly := from(0), from(17), from(37); middling-safe < 0.15 || deadly-middling < 0.15 {
		t.Errorf("0, 17 and 37 to 44 damage have heats of %.2f, %.2f and %.2f", safe, middling, deadly)
	}
}
