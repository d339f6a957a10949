// Package courier carries one HTTP request. In a browser it does so without net/http, which would add
// over a megabyte to the download.
package courier

import "io"

// Request is a GET, or with a Body a POST.
type Request struct {
	Address string
	Header  map[string]string
	Body    []byte
}

func (r Request) method() string {
	if r.Body == nil {
		return "GET"
	}
	return "POST"
}

// Response is a server's answer. Its Body must be closed.
type Response struct {
	Status int
	Header func(name string) string
	Body   io.ReadCloser
}
