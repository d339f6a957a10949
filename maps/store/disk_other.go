//go:build !unix

package store

const withoutWaiting = 0
