DEBIAN_BUILD := gcc libc6-dev pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev \
	libxrandr-dev libxxf86vm-dev libasound2-dev libgl1-mesa-dri
DEBIAN_TEST := xvfb xauth fonts-noto-core fonts-noto-cjk curl jq
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# Ebitengine needs a display even to be imported, and only Linux can lend it one.
DISPLAYED := $(if $(filter Linux,$(shell uname -s)),xvfb-run -a -s '-screen 0 1920x1080x24')

.PHONY: play build web host test test-race test-browser lint platforms dist

play: build
	bin/voidwake $(ARGS)

build:
	@.ci/packages $(DEBIAN_BUILD)
	go build -o bin/ ./cmd/...

web:
	@.ci/packages
	go run ./scenes/internal/browser/site bin/web
	GOOS=js GOARCH=wasm .ci/notices ./cmd/voidwake >bin/web/THIRD-PARTY-NOTICES.txt

host: web
	go build -o bin/ ./cmd/voidwake-host
	bin/voidwake-host $(ARGS)

# The slowest package is named first, so that the others run beside it.
test:
	@.ci/packages $(DEBIAN_BUILD) $(DEBIAN_TEST)
	$(DISPLAYED) go test -timeout 30m ./scenes ./...

test-race:
	@.ci/packages gcc libc6-dev
	go test -race -short ./game/host/... $(ARGS)

test-browser: web
	@command -v chromium >/dev/null || .ci/packages chromium
	go test -tags chromium -count 1 -timeout 30m ./scenes/internal/browser/site -web $(CURDIR)/bin/web $(ARGS)

lint:
	@.ci/packages $(DEBIAN_BUILD)
	go vet ./...
	$(LINT) run ./...

platforms:
	@command -v node >/dev/null || .ci/packages nodejs
	.ci/platforms

dist: web
	@.ci/packages $(DEBIAN_BUILD) zip dpkg-dev lintian
	.ci/dist
