package maps

// ForgetPacksInUse makes the pictures as far to seek as they are in a new run.
func ForgetPacksInUse() { packsInUse.Clear() }

// Apart gives a fleet's designs new ids.
var Apart = (*Fleet).apart
