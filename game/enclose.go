package game

import "bytes"

// Enclose returns the bytes that [Match.Save] would write, for a file that holds a match inside it.
func (m *Match) Enclose() ([]byte, error) { return m.encode() }

// ResumeEnclosed is [Resume] for the bytes of [Match.Enclose].
func ResumeEnclosed(save []byte) (m *Match, rewound bool, err error) {
	if m, rewound, err = read(bytes.NewReader(save)); err == nil && m.verifiable() {
		err = m.Verify()
	}
	return m, rewound, err
}
