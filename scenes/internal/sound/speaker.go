package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"voidwake/scenes/internal/browser"
)

// speaker is the real device. Ebitengine's own audio package would end the game where there is none.
type speaker struct {
	*oto.Context
	player *oto.Player // which stops if it is collected
}

func openSpeaker(source io.Reader) (device, error) {
	latency := 40 * time.Millisecond
	if browser.Present { // whose one thread also draws
		const frames = 4096 // without HTTPS, a page throws at any number but a power of two
		latency = frames*time.Second/sampleRate + time.Microsecond
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: channels, Format: oto.FormatSignedInt16LE, BufferSize: latency,
	})
	if err != nil {
		return nil, err
	}
	if <-ready; context.Err() != nil {
		return nil, context.Err()
	}
	player := context.NewPlayer(source)
	player.SetBufferSize(int(latency*sampleRate/time.Second) * frameBytes)
	player.Play()
	return &speaker{context, player}, nil
}
