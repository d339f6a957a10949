package courier

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"syscall/js"

	"golang.org/x/text/encoding/charmap"
)

// Send makes a request with the page's fetch. It follows no redirect, so that no token is sent on.
func Send(ctx context.Context, r Request) (Response, error) {
	header := map[string]any{}
	for name, value := range r.Header {
		header[name], _ = charmap.ISO8859_1.NewDecoder().String(value) // fetch takes a character for each byte
	}
	aborter := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { aborter.Call("abort") })()
	options := map[string]any{"method": r.method(), "headers": header, "redirect": "manual", "cache": "no-store", "signal": aborter.Get("signal")}
	if r.Body != nil {
		body := js.Global().Get("Uint8Array").New(len(r.Body))
		js.CopyBytesToJS(body, r.Body)
		options["body"] = body
	}
	response, err := await(js.Global().Call("fetch", r.Address, options))
	if err != nil {
		return Response{}, cmp.Or(ctx.Err(), err)
	}
	buffer, err := await(response.Call("arrayBuffer"))
	if err != nil {
		return Response{}, cmp.Or(ctx.Err(), err)
	}
	body := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(body, js.Global().Get("Uint8Array").New(buffer))
	return Response{response.Get("status").Int(), func(name string) string {
		if value := response.Get("headers").Call("get", name); value.Truthy() {
			return value.String()
		}
		return ""
	}, io.NopCloser(bytes.NewReader(body))}, nil
}

func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer settle.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	outcome := <-settled
	if reason := outcome.Get("reason"); reason.Truthy() {
		return js.Undefined(), errors.New(reason.Get("message").String())
	}
	return outcome.Get("value"), nil
}
