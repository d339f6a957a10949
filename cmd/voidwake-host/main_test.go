package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/rogpeppe/go-internal/testscript"

	"voidwake/docs"
	"voidwake/game"
	"voidwake/rules"
)

const keyVariable = "VOIDWAKE_HOST_KEY"

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"voidwake-host": main}) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func bounded(t *testing.T, name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, name, args...)
}

func onLoopback(t *testing.T, args ...string) *exec.Cmd {
	program := bounded(t, "voidwake-host", append([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, args...)...)
	program.Env = append(os.Environ(), keyVariable+"=")
	return program
}

// serve runs the program until the test ends, when it has to stop cleanly. It returns the address that it prints.
func serve(t *testing.T, program *exec.Cmd) string {
	var log bytes.Buffer
	program.Stderr = &log
	pipe, err := program.StdoutPipe()
	check(t, err)
	check(t, program.Start())
	out := bufio.NewReader(pipe)
	t.Cleanup(func() {
		if program.Process.Signal(os.Interrupt) != nil { // as on Windows
			_, _ = program.Process.Kill(), program.Wait()
			return
		}
		more, _ := io.ReadAll(out)
		if err := program.Wait(); err != nil || len(more) > 0 {
			t.Errorf("it prints %q, and ends with %v:\n%s", more, err, &log)
		}
	})
	line, _ := out.ReadString('\n')
	found := regexp.MustCompile(`^listening on (https?://127\.0\.0\.1:[1-9]\d*)\n$`).FindStringSubmatch(line)
	if found == nil {
		t.Fatalf("it prints %q", line)
	}
	return found[1]
}

// example returns a page's first block of code in a language.
func example(t *testing.T, page, language string) string {
	text, err := docs.Pages.ReadFile(page)
	check(t, err)
	_, code, _ := strings.Cut(string(text), "```"+language+"\n")
	code, _, _ = strings.Cut(code, "```")
	return code
}

func TestTheManualsCurlExamplePlaysAWholeGame(t *testing.T) {
	for _, tool := range []string{"sh", "curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	script := bounded(t, "sh", "-c", example(t, "protocol.md", "sh"))
	script.Dir, script.Env = t.TempDir(), []string{"PATH=" + os.Getenv("PATH"), "HOST=" + serve(t, onLoopback(t))}
	out, err := script.CombinedOutput()
	if err != nil || !bytes.Contains(out, []byte(`"winners":[`)) {
		t.Fatalf("%v: %s", err, out)
	}
	m, _, err := game.Open(filepath.Join(script.Dir, "battle.vwsave"))
	check(t, err)
	made, err := os.ReadFile(filepath.Join(script.Dir, "made.json"))
	if check(t, errors.Join(err, m.Verify())); m.Next().Kind != rules.Over || !bytes.Contains(made, []byte(`"`+m.DiceHash()+`"`)) {
		t.Errorf("the save is unfinished, or its dice %s are not those of %s", m.DiceHash(), made)
	}
}

func TestItServesTLSWithAKeyAndTheBrowserVersion(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback, and a client that trusts it
	defer lender.Close()
	folder, certificate := t.TempDir(), lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	check(t, err)
	write := func(name string, data []byte) string {
		check(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
		return filepath.Join(folder, name)
	}
	write("index.html", []byte("the page"))
	program := onLoopback(t, "--web", folder,
		"--tls-cert", write("cert", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]})),
		"--tls-key", write("key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	program.Env = append(program.Env, keyVariable+"=sesame")
	address := serve(t, program)

	skirmish := example(t, "protocol.md", "json")
	for _, c := range []struct{ method, path, key, body, want string }{
		{"GET", "/", "", "", "200 the page"},
		{"POST", "/v1/games", "", skirmish, "401 .*key"},
		{"POST", "/v1/games", "sesame", skirmish, `201 .*"link":"https://127`},
	} {
		request, err := http.NewRequestWithContext(t.Context(), c.method, address+c.path, strings.NewReader(c.body))
		check(t, err)
		request.Header.Set("Authorization", "Bearer "+c.key)
		response, err := lender.Client().Do(request)
		check(t, err)
		body, err := io.ReadAll(response.Body)
		check(t, errors.Join(err, response.Body.Close()))
		if got := fmt.Sprintf("%d %s", response.StatusCode, body); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s %s gets %s", c.method, c.path, got)
		}
	}
}

func TestAMistakeEndsItWithItsCause(t *testing.T) {
	for _, c := range []struct {
		args  string
		code  int
		cause string
	}{
		{"--key k --open", 2, "--open"},
		{"--proxied", 2, "--key"},
		{"--rate=-1", 2, "--rate"},
		{"--max-games 0", 2, "--max-games"},
		{"--listen 127.0.0.1", 2, "port"},
		{"--tls-cert absent", 2, "--tls-key"},
		{"--tls-cert absent --tls-key absent", 1, "absent"},
		{"--data main.go", 1, "main.go"},
	} {
		program := onLoopback(t, strings.Fields(c.args)...)
		out, _ := program.CombinedOutput()
		if code := program.ProcessState.ExitCode(); code != c.code || !bytes.Contains(out, []byte(c.cause)) || bytes.Contains(out, []byte("listening")) {
			t.Errorf("%s ends with %d: %s", c.args, code, out)
		}
	}
}

// parsed returns the flags of a command line, and does not act on them.
func parsed(t *testing.T, args ...string) *flags {
	t.Setenv(keyVariable, "")
	f := new(flags)
	_, err := kong.Must(f).Parse(args)
	check(t, err)
	return f
}

func TestBeyondLoopbackItNeedsAKeyOrOpen(t *testing.T) {
	for listen, safe := range map[string]bool{"127.0.0.1:0": true, "[::1]:0": true, ":0": false, "0.0.0.0:0": false, "[::]:0": false, "192.0.2.1:0": false} {
		address, err := net.ResolveTCPAddr("tcp", listen)
		check(t, err)
		if err := parsed(t).check(address); safe != (err == nil) {
			t.Errorf("%s gets %v", listen, err)
		}
		check(t, errors.Join(parsed(t, "--open").check(address), parsed(t, "--key", "k").check(address)))
	}
}
