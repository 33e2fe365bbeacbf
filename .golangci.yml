version: "2"
run:
  timeout: 10m
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - nilerr
    - revive
    - unconvert
    - unparam
  exclusions:
    generated: strict
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
