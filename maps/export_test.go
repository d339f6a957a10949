package maps

// ForgetPacksInUse makes the pictures as far to seek as they are in a new run.
func ForgetPacksInUse() { galleries.Clear() }
