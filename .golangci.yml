version: "2"

run:
  build-tags: [chromium]

linters:
  default: standard
  enable:
    - depguard
    - errname
    - exhaustive
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      default-signifies-exhaustive: true
    revive:
      enable-default-rules: true
      rules:
        - name: var-naming
          arguments: [[RAM], []] # here it is what ships do, not memory
    misspell:
      mode: restricted
    forbidigo:
      forbid:
        - pattern: ^float(32|64)$
          msg: rules and bots use whole numbers, so that every platform plays the same battle
        - pattern: ^(os\.(Ch(mod|own|times)|CopyFS|Create.*|DirFS|Link|Lstat|Mkdir.*|Open.*|Read.*|Remove.*|Rename|Stat|Symlink|Truncate|WriteFile)|filepath\.(EvalSymlinks|Glob|Walk.*)|ioutil\..*)$
          msg: files are reached through maps/store
    depguard:
      rules:
        rules:
          files: ["${base-path}/rules/**", "!$test"]
          deny:
            - { pkg: voidwake/maps, desc: rules imports nothing of ours }
            - { pkg: voidwake/game, desc: rules imports nothing of ours }
            - { pkg: voidwake/sprites, desc: rules imports nothing of ours }
            - { pkg: math/rand, desc: dice are inputs }
            - { pkg: time, desc: the rules have no clock }
        maps:
          files: ["${base-path}/maps/**", "!$test"]
          deny:
            - { pkg: voidwake/game, desc: maps imports only rules }
            - { pkg: voidwake/sprites, desc: maps imports only rules }
        game:
          files: ["${base-path}/game/**"]
          deny:
            - { pkg: voidwake/sprites, desc: game imports only rules and maps }
        game-front:
          files: ["${base-path}/game/*.go", "!$test"]
          deny:
            - { pkg: voidwake/game/ai, desc: game never imports its subpackages }
            - { pkg: voidwake/game/sim, desc: game never imports its subpackages }
            - { pkg: voidwake/game/words, desc: game never imports its subpackages }
        sprites:
          files: ["${base-path}/sprites/**"]
          deny:
            - { pkg: voidwake/maps, desc: sprites imports only rules }
            - { pkg: voidwake/game, desc: sprites imports only rules }
        headless:
          files: ["!${base-path}/scenes/**", "!${base-path}/cmd/voidwake/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: importing it needs a display }
            - { pkg: voidwake/scenes, desc: importing it needs a display }
  exclusions:
    rules:
      - linters: [errname]
        text: "`Refusal`" # the rules' own word
      - linters: [forbidigo]
        text: whole numbers
        path-except: ^(rules|game/ai|game/internal/suggest)/
      - linters: [forbidigo]
        text: whole numbers
        path: ^game/ai/internal/tune/ # it is no player, and what it finds is rounded
      - linters: [forbidigo]
        text: maps/store
        # new.go has to create a file only if there is none, in one step.
        path: _test\.go$|^(maps/store/disk(_write)?|rules/internal/enumgen/main|cmd/voidwake-cli/new)\.go$

issues:
  max-same-issues: 0
  max-issues-per-linter: 0

formatters:
  enable: [gofmt]
