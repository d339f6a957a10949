// Package here is the host inside the window. A browser has none.
package here

import "strconv"

const loopback = "127.0.0.1"

// Address returns where this computer reaches the host on a port.
func Address(port int) string { return address(loopback, port) }

func address(ip4 string, port int) string { return "http://" + ip4 + ":" + strconv.Itoa(port) }
