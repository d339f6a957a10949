//go:build !js

package courier

import (
	"bytes"
	"context"
	"net/http"
)

// Send makes a request. It follows no redirect, so that no token is sent on.
func Send(ctx context.Context, r Request) (Response, error) {
	request, err := http.NewRequestWithContext(ctx, r.method(), r.Address, bytes.NewReader(r.Body))
	if err != nil {
		return Response{}, err
	}
	for name, value := range r.Header {
		request.Header.Set(name, value)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return Response{}, err
	}
	return Response{response.StatusCode, response.Header.Get, response.Body}, nil
}
