version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, wastedassign]
  settings:
    misspell:
      locale: US
      mode: restricted
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    # The layers of docs/architecture.md, from the bottom up. Each may import, of this module, only what it lists.
    depguard:
      rules:
        base:
          files: ["**/algo/graph/**", "**/algo/diagnostic/**", "**/algo/internal/locale/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: chokepoint/, desc: the base layer imports only the catalogs }]
          allow: [chokepoint/algo/internal/locale]
        model:
          files: ["**/algo/problem/**", "**/algo/internal/diagram/**", "**/algo/internal/random/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: chokepoint/, desc: the model imports no parser or solver or generator }]
          allow: [chokepoint/algo/graph, chokepoint/algo/diagnostic, chokepoint/algo/internal/diagram, chokepoint/algo/internal/random]
        solvers:
          files: ["**/algo/roads/**", "**/algo/dominators/**", "**/algo/sabotage/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: chokepoint/, desc: a solver imports only the base and the model }]
          allow:
            - chokepoint/algo/graph
            - chokepoint/algo/diagnostic
            - chokepoint/algo/problem
            - chokepoint/algo/internal/diagram
            - chokepoint/algo/internal/random
        parsers:
          files: ["**/algo/internal/format/**", "**/algo/internal/labeled/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: chokepoint/, desc: a parser never calls a solver }]
          allow:
            - chokepoint/algo/graph
            - chokepoint/algo/diagnostic
            - chokepoint/algo/problem
            - chokepoint/algo/internal/format
            - chokepoint/algo/internal/labeled
        internal:
          files: ["**/algo/internal/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: chokepoint/algo/app, desc: app is above every internal package }]
        front-ends:
          files: ["**/algo/cmd/**", "**/wasm/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: chokepoint/, desc: a front end goes through package app }]
          allow: [chokepoint/algo/app, chokepoint/algo/diagnostic, chokepoint/algo/internal/judge/subprocess, chokepoint/wasm/]
        test-oracles:
          files: ["**/algo/**", "**/wasm/**", "!**/algo/internal/mutants/**", "!**/algo/internal/bruteforce/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: gonum.org/, desc: gonum is a test oracle }
            - { pkg: chokepoint/algo/internal/bruteforce, desc: brute forces are for tests }
            - { pkg: chokepoint/algo/internal/mutants, desc: mutants are for tests }
  exclusions:
    rules:
      # One comment documents each group of envelope types, which are exported only for their TypeScript names.
      - { path: wasm/playground/exports/, linters: [revive], text: "comment on exported type" }
formatters:
  enable: [gofmt]
