package api

import (
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

const (
	largeAnswer     = 16 << 10 // bytes. A smaller one costs more to compress than to send.
	compressorBytes = 1 << 20  // held with each large answer
	mostSending     = 128 << 20
)

// An outbox limits the memory of large answers that clients have yet to read. Past the limit it hangs up
// on the oldest, so that those who never read shut nobody else out.
type outbox struct {
	mu      sync.Mutex
	sending []*parcel // the oldest first
	bytes   int
}

// A parcel is the writer of one answer, which comes in one call of Write.
type parcel struct {
	http.ResponseWriter
	outbox *outbox
	bytes  int
}

// deliver has a handler's large answers compressed, and held to the limit.
func (o *outbox) deliver(answer http.Handler) (http.Handler, error) {
	compressed, err := gzhttp.NewWrapper(gzhttp.MinSize(largeAnswer), gzhttp.ContentTypes([]string{jsonType}))
	if err != nil {
		return nil, err
	}
	return compressed(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer.ServeHTTP(&parcel{ResponseWriter: w, outbox: o}, r)
	})), nil
}

func (p *parcel) Write(data []byte) (int, error) {
	if len(data) < largeAnswer {
		return p.ResponseWriter.Write(data)
	}
	p.bytes = len(data) + compressorBytes
	p.outbox.add(p)
	defer p.outbox.remove(p)
	n, err := p.ResponseWriter.Write(data)
	if err == nil {
		err = http.NewResponseController(p.ResponseWriter).Flush()
	}
	return n, err
}

func (o *outbox) add(p *parcel) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sending, o.bytes = append(o.sending, p), o.bytes+p.bytes
	for o.bytes > mostSending && len(o.sending) > 1 {
		oldest := o.sending[0]
		o.sending, o.bytes = slices.Delete(o.sending, 0, 1), o.bytes-oldest.bytes
		_ = http.NewResponseController(oldest.ResponseWriter).SetWriteDeadline(time.Now()) // it fails if the client has gone already
	}
}

func (o *outbox) remove(p *parcel) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if i := slices.Index(o.sending, p); i >= 0 {
		o.sending, o.bytes = slices.Delete(o.sending, i, i+1), o.bytes-p.bytes
	}
}
