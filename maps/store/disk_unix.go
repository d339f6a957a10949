//go:build unix

package store

import "syscall"

const withoutWaiting = syscall.O_NONBLOCK
