package online

import (
	"fmt"
	"time"

	"voidwake/game/words"
)

// In seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

// span words a clock in the largest unit that measures it: "90 seconds", "2 minutes".
func span(seconds int) string {
	switch {
	case seconds == 0:
		return "None"
	case seconds%day == 0:
		return words.Count(seconds/day, "day")
	case seconds%hour == 0:
		return words.Count(seconds/hour, "hour")
	case seconds%minute == 0:
		return words.Count(seconds/minute, "minute")
	default:
		return words.Count(seconds, "second")
	}
}

// countdown words the time until a deadline: "0:42", "3 h 05 min".
func countdown(deadline time.Time) string {
	left := max(int(time.Until(deadline).Seconds()), 0)
	if left >= hour {
		return fmt.Sprintf("%d h %02d min", left/hour, left%hour/minute)
	}
	return fmt.Sprintf("%d:%02d", left/minute, left%minute)
}
