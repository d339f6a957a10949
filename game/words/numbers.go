package words

import (
	"fmt"
	"math/big"
	"strings"

	"voidwake/rules"
)

// Signed returns "+2" or "−4".
func Signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Number returns "2" or "−4".
func Number(n int) string { return strings.TrimPrefix(Signed(n), "+") }

// Percent rounds a chance, but never to a certainty that it is not.
func Percent(chance *big.Rat) string {
	percent := new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(0)
	switch {
	case percent == "0" && chance.Sign() > 0:
		return "<1%"
	case percent == "100" && !chance.IsInt():
		return ">99%"
	}
	return percent + "%"
}

// Chance is [Percent] for the odds of a chase.
func Chance(c rules.Chance) string { return Percent(big.NewRat(int64(c), int64(rules.Sure))) }

// BasicSpeed returns a figure that is kept in quarters: "6" or "6.25".
func BasicSpeed(quarters int) string { return fmt.Sprint(float64(quarters) / 4) }
