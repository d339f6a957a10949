package document

// Reading is how a text is to be taken. The zero Reading is for a file.
type Reading struct {
	// Stored is for a text that was accepted once, and that a save now depends on.
	Stored bool
	// AccentsAsWritten is for a text of release 0.1.0, in which é and e with an accent after it differ.
	AccentsAsWritten bool
}

// Fold is the package's [Fold], as this reading has it.
func (r Reading) Fold(word string) string {
	if r.AccentsAsWritten {
		return foldCase(word)
	}
	return Fold(word)
}

// Report returns an empty report on a text that is read in this way.
func (r Reading) Report(text string) *Report { return &Report{Reading: r, text: text} }
