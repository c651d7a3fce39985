# What a scan knows of Go. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: logging
    imports: {log: [log], slog: [log/slog], zap: [go.uber.org/zap], logrus: [github.com/sirupsen/logrus], zerolog: [github.com/rs/zerolog], klog: [k8s.io/klog], hclog: [github.com/hashicorp/go-hclog], go-kit/log: [github.com/go-kit/log]}
    usual: [log]
    tests: skip
    interest: 0.85
  - topic: JSON
    imports: {encoding/json: [encoding/json], jsoniter: [github.com/json-iterator/go], go-json: [github.com/goccy/go-json], sonic: [github.com/bytedance/sonic]}
    usual: [encoding/json]
    interest: 0.9
  - topic: YAML
    imports: {yaml.v3: [gopkg.in/yaml.v3, go.yaml.in/yaml/v3], yaml.v2: [gopkg.in/yaml.v2], sigs.k8s.io/yaml: [sigs.k8s.io/yaml], go-yaml: [github.com/goccy/go-yaml]}
    interest: 0.6
  - topic: making errors
    calls:
      the standard library: [fmt.Errorf, errors.Join]
      pkg/errors: [github.com/pkg/errors.Wrap, github.com/pkg/errors.Wrapf, github.com/pkg/errors.Errorf]
      xerrors: [golang.org/x/xerrors.Errorf]
      cockroachdb/errors: [github.com/cockroachdb/errors.Wrap, github.com/cockroachdb/errors.Wrapf, github.com/cockroachdb/errors.Newf]
    usual: [the standard library]
    tests: skip
    interest: 0.85
  - topic: errors with a fixed text
    syntax: '(call_expression function: (selector_expression) @match arguments: (argument_list . (interpreted_string_literal) .) (#any-of? @match "fmt.Errorf" "errors.New"))'
    forms:
      errors.New: [New, 'var err = errors.New("closed")']
      fmt.Errorf: [Errorf, 'var err = fmt.Errorf("closed")']
    interest: 0.4
    why: One way to do it keeps the code alike.
    lint: {errors.New: [golangci perfsprint]}
  - topic: assertions
    calls:
      testify: [github.com/stretchr/testify/assert.Equal, "github.com/stretchr/testify/*"]
      t.Errorf and t.Fatalf: [t.Errorf, t.Fatalf, t.Error, t.Fatal]
      gomega: [Expect, "github.com/onsi/gomega.*"]
      gotest.tools: [gotest.tools/assert.Equal, "gotest.tools/*"]
      quicktest: [github.com/frankban/quicktest.Assert, c.Assert]
    tests: only
    interest: 0.65
  - topic: reading and writing files
    calls: {os and io: [os.ReadFile, os.WriteFile, io.ReadAll, os.ReadDir], ioutil: [io/ioutil.ReadFile, "io/ioutil.*"]}
    usual: [os and io, ioutil]
  - topic: temporary folders in tests
    calls: {t.TempDir: [t.TempDir], os.MkdirTemp: [os.MkdirTemp, io/ioutil.TempDir]}
    usual: [os.MkdirTemp]
    tests: only
    interest: 0.55
    why: The test then removes the folder by itself.
    lint: {t.TempDir: [golangci usetesting]}
  - topic: environment variables in tests
    calls: [t.Setenv, os.Setenv]
    usual: [os.Setenv]
    tests: only
    interest: 0.6
    why: The test then restores the variable by itself.
    lint: {t.Setenv: [golangci usetesting, golangci tenv]}
  - topic: making requests
    is_plain: true
    calls: {http.NewRequestWithContext: [net/http.NewRequestWithContext], http.NewRequest: [net/http.NewRequest], http.Get: [net/http.Get, net/http.Post]}
    usual: [http.NewRequest, http.Get]
    tests: skip
    why: A request without a context cannot be cancelled.
    lint: {http.NewRequestWithContext: [golangci noctx]}
  - topic: output
    calls: {a writer: [fmt.Fprintf, fmt.Fprintln, fmt.Fprint], fmt.Print*: [fmt.Printf, fmt.Println, fmt.Print]}
    usual: [fmt.Print*]
    tests: skip
    why: Output that goes through a writer can be redirected, and tested.
    lint: {a writer: [golangci forbidigo]}
  - topic: the empty interface
    is_plain: true
    common: [any]
    syntax: '[(interface_type "{" . "}") ((type_identifier) @_name (#eq? @_name "any"))] @match'
    forms:
      any: ['^any', var value any]
      interface{}: ['^interface', "var value interface{}"]
    interest: 0.5
    why: One spelling keeps the code alike. `any` needs Go 1.18.
    lint: {any: [golangci use-any]}
  - topic: tests
    syntax: (package_clause) @match
    forms:
      the package itself: ['([^t]|[^s]t|[^e]st|[^t]est|[^_]test)$', package store]
      a separate _test package: [_test$, package store_test]
    common: [the package itself]
    tests: only
    why: It decides whether tests can reach what is not exported.
    lint: {a separate _test package: [golangci testpackage]}

practices:
  - key: errors:lower-case
    noun: error texts
    interest: 0.35
    title: Start error texts in lower case
    when: Making an error
    do: Write it so that it can follow a colon.
    dont: Start it with a capital, unless that is a name's.
    why: An error's text is usually printed after the context that its callers add.
    enforced_by: [golangci stylecheck, golangci error-strings]
    check:
      each: call
      tests: skip
      where: {name: [fmt.Errorf, errors.New], text: {matches: '^[A-Za-z][a-z]+ '}}
      require: {text: {matches: '^[a-z]'}}
      passes: errors.New("not found")
      fails: errors.New("Not found")
  - key: errors:chained
    noun: errors made from another
    interest: 0.8
    is_good_practice: true
    is_preference: true
    title: Wrap errors with %w
    when: Adding context to an error
    do: Format the error with `%w`.
    dont: Format an error with `%v` or `%s`, or pass `err.Error()`.
    why: Only a wrapped error can still be found by `errors.Is` and `errors.As`.
    enforced_by: [golangci errorlint]
    check:
      each: raise
      where: {handling: true}
      require: {chained: true}
      passes: 'fmt.Errorf("loading: %w", err)'
      fails: 'fmt.Errorf("loading: %v", err)'
  - key: tests:helper
    noun: test helpers
    interest: 0.6
    title: Call t.Helper in test helpers
    when: Writing a function that takes a test's `t`
    do: Start it with `t.Helper()`.
    dont: Leave it out.
    why: A failure is then reported at the line of the test.
    enforced_by: [golangci thelper]
    check:
      each: function
      tests: only
      where: {parameters: t, name: {not: ["Test*", "test*", "Fuzz*"]}, calls: {any: [Helper, Errorf, Fatalf, Fatal, NoError]}}
      require: {calls: Helper}
      passes: "func check(t *testing.T) { t.Helper() }"
      fails: "func check(t *testing.T) { t.Fatal() }"
  - key: tests:parallel
    noun: tests
    interest: 0.75
    title: Call t.Parallel in every test
    when: Writing a test
    do: Start it with `t.Parallel()`.
    dont: Leave it to run alone.
    why: The project's tests run side by side.
    enforced_by: [golangci paralleltest]
    check:
      each: function
      tests: only
      where: {name: "Test*", parameters: t}
      require: {calls: Parallel}
      passes: "func TestA(t *testing.T) { t.Parallel() }"
      fails: "func TestA(t *testing.T) {}"
  - key: functions:documented
    noun: exported functions
    interest: 0.55
    title: Give exported functions a doc comment
    when: Writing an exported function
    do: Say what it does in a comment that starts with its name.
    dont: Leave it undocumented.
    why: The project's other exported functions have one.
    enforced_by: [golangci revive, golangci golint]
    check:
      each: function
      tests: skip
      where: {exported: true, class: {not: "*"}}
      require: {documented: true}
      passes: "// Close closes it.\nfunc Close() {}"
      fails: func Close() {}
  - key: classes:documented
    noun: exported types
    interest: 0.5
    title: Give exported types a doc comment
    when: Writing an exported struct or interface
    do: Say what it is in a comment that starts with its name.
    dont: Leave it undocumented.
    why: The project's other exported types have one.
    enforced_by: [golangci revive, golangci golint]
    check:
      each: class
      tests: skip
      where: {exported: true, inside: {not: function}}
      require: {documented: true}
      passes: "// Store keeps it.\ntype Store struct{}"
      fails: type Store struct{}

queries:
  receivers: '(method_declaration receiver: (_) @match)'

raw:
  - words: [json]
    modules: [encoding/json, github.com/json-iterator/go, github.com/goccy/go-json, github.com/bytedance/sonic]
  - words: [log, logs, logger, logging]
    modules: [log, log/slog, go.uber.org/zap, github.com/sirupsen/logrus, github.com/rs/zerolog]
  - words: [errors, errs]
    modules: [github.com/pkg/errors, github.com/cockroachdb/errors]
  - words: [http, client]
    calls: [net/http.Client]
  - words: [now, clock]
    calls: [time.Now]
  - words: [env, getenv]
    calls: [os.Getenv, os.LookupEnv]
  - words: [exec, run, command, cmd]
    calls: [os/exec.Command, os/exec.CommandContext]
  - words: [exit, fatal]
    calls: [os.Exit]
