// Package remote is the protocol by which a battle is played on a host: its types, and both of its ends.
//
// A [Referee] holds a match for a host, and tells each seat only what it may know, as a [State]. A [Mirror]
// makes those into views and events again. Each seat has its own numbers for ships and the like, and its own
// count of steps, so that neither counts a secret. docs/protocol-data.md has the JSON.
package remote
