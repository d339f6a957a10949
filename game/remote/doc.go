// Package remote plays a battle that is on a host, by the protocol of docs/protocol.md.
//
// A [Client] makes the requests of the seat or the watcher that a [Link] is for. Each [State] that it is sent holds
// only what that seat may know, and a [Mirror] makes those into views and events again. Each seat has its own
// numbers for ships and the like, and its own count of steps, so that neither counts a secret.
package remote
