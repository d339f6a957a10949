package host_test

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"voidwake/game/host"
	"voidwake/game/internal/must"
)

const childData = "VOIDWAKE_TEST_HOST"

// TestMain makes this program a host if it is started as one, until its input ends.
func TestMain(m *testing.M) {
	data := os.Getenv(childData)
	if data == "" {
		m.Run()
		return
	}
	debug.SetGCPercent(40) // as voidwake-host does
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	h := must.Get(host.Open(host.Config{Data: data, Log: slog.New(slog.NewTextHandler(os.Stderr, nil))}.WithDice(dice)))
	go func() { _ = h.Serve(listener) }()
	fmt.Println(listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// A process is a host that can be killed and measured.
type process struct {
	*line
	data    string
	log     transcript
	command *exec.Cmd
}

func newProcess(t testing.TB) *process {
	p := &process{line: newLine(t), data: t.TempDir()}
	p.start()
	t.Cleanup(p.kill)
	return p
}

func (p *process) start() {
	p.command = exec.Command(must.Get(os.Executable()))
	p.command.Env, p.command.Stderr = append(os.Environ(), childData+"="+p.data), &p.log
	must.Get(p.command.StdinPipe())
	out := must.Get(p.command.StdoutPipe())
	must.Succeed(p.t, p.command.Start())
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		p.kill()
		p.t.Fatalf("the host has not started:\n%s", &p.log)
	}
	p.address.Store(new(strings.TrimSpace(address)))
}

func (p *process) kill() {
	p.address.Store(nil)
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	if strings.Contains(p.log.String(), "DATA RACE") {
		p.t.Errorf("the host has logged:\n%s", &p.log)
	}
}

func (p *process) proc(file string) string {
	return string(must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.command.Process.Pid, file))))
}

// peakMegabytes returns the most memory that the host has had resident.
func (p *process) peakMegabytes() float64 {
	kibibytes := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(p.proc("status"))[1]
	return must.Get(strconv.ParseFloat(kibibytes, 64)) * 1024 / 1e6
}

func (p *process) processorTime() time.Duration {
	const user, system, tick = 13, 14, 10 * time.Millisecond
	fields := strings.Fields(p.proc("stat"))
	return time.Duration(must.Get(strconv.Atoi(fields[user]))+must.Get(strconv.Atoi(fields[system]))) * tick
}
